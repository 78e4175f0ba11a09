// Node 20 cannot run TypeScript, so Vite loads the command.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const { module } = await runnerImport(fileURLToPath(new URL('./main.ts', import.meta.url)));
// Loading it left Vite in development mode.
process.env.NODE_ENV = 'production';
await module.main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
