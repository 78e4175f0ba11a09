// Runs the benchmark that is named. Node 20 cannot run TypeScript, so Vite loads it.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const [name, ...options] = process.argv.slice(2);
const { module } = await runnerImport(fileURLToPath(new URL(`./${name}.ts`, import.meta.url)));
process.exitCode = module.report(options) ? 0 : 1;
