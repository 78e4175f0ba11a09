// Finds a Caddy for the test of the Caddyfile. Run as a script, it fetches one where it can.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CACHE = fileURLToPath(new URL('node_modules/.cache/caddy', import.meta.url));

export const findCaddy = () =>
  ['caddy', join(CACHE, 'usr/bin/caddy')].find((program) => spawnSync(program, ['version']).status === 0);

if (process.argv[1] === fileURLToPath(import.meta.url) && !findCaddy()) {
  // Unpacked and not installed, since the package would start a web server on this machine.
  const fetch = '(apt-get download caddy || (apt-get update -qq && apt-get download caddy)) && dpkg -x caddy_*.deb .';
  mkdirSync(CACHE, { recursive: true });
  spawnSync(fetch, { cwd: CACHE, shell: true, stdio: 'ignore', timeout: 300_000 });
}
