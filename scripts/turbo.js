// Runs Turborepo with its telemetry and update check off, in a way that works in every shell.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const turbo = createRequire(import.meta.url).resolve('turbo/bin/turbo');
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' };
process.exitCode =
  spawnSync(process.execPath, [turbo, ...process.argv.slice(2)], { stdio: 'inherit', env }).status ?? 1;
