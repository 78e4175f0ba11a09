// Builds the game into `site`, which the package ships. The game imports this package, so it is no dependency of it.
import { execSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

const run = (command) => execSync(command, { cwd: '../..', stdio: 'inherit' });

run('pnpm install --frozen-lockfile --prefer-offline');
run('pnpm turbo run build --filter=@skiptable/web --output-logs=errors-only');
rmSync('site', { recursive: true, force: true });
// The compressed copies are for the game's own server.
cpSync('../../apps/web/dist', 'site', { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
