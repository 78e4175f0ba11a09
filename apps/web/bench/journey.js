// Node 20 cannot run TypeScript, so Vite loads the benchmark.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const { module } = await runnerImport(fileURLToPath(new URL('./journey-report.ts', import.meta.url)));
process.exitCode = module.report(process.argv.slice(2)) ? 0 : 1;
