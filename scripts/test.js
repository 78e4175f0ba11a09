// Installs what it can of the programs that the tests need, runs every check, and says what it had to skip.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { isRefused, lacks, onPath, PROGRAMS } from './programs.js';

const missing = () => Object.keys(PROGRAMS).filter(lacks);

async function succeeds(command, options) {
  const [code] = await once(spawn(command, { shell: true, stdio: 'inherit', ...options }), 'exit');
  return code === 0;
}

async function install(...names) {
  const packages = names.filter((name) => lacks(name) && !isRefused(name)).flatMap((name) => PROGRAMS[name].debian);
  if (packages.length === 0 || process.getuid?.() !== 0 || !onPath('apt-get')) return;
  console.log(`Installing ${packages.join(', ')}`);
  const command = `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages.join(' ')}`;
  await succeeds(command, { stdio: ['ignore', 'ignore', 'inherit'], timeout: 300_000 });
}

/** Turborepo is told what is missing, so that it replays no run that skipped what is there now. */
function turbo(tasks, needs) {
  const env = { ...process.env, TEST_WITHOUT: needs.filter(lacks).join() };
  return succeeds(`node scripts/turbo.js run ${tasks}`, { env });
}

async function check() {
  if (!(await succeeds('node scripts/ensure-browser.js'))) return false;
  await install('redis', 'python');
  await succeeds('node deploy/caddy.js');
  const forBrowsers = ['firefox', 'webkit', 'ffmpeg'];
  const [passed] = await Promise.all([
    turbo('lint typecheck test --concurrency=2 --continue', [
      'redis',
      'caddy',
      'python',
      'gymnasium',
      'linux',
      'signals',
    ]),
    install(...forBrowsers),
  ]);
  return passed && turbo('e2e', forBrowsers);
}

const passed = await check();
for (const name of missing()) {
  const { tests, debian } = PROGRAMS[name];
  const remedy = debian.length > 0 ? ` On Debian: apt-get install ${debian.join(' ')}` : '';
  console.log(`Skipped, for want of ${name}: the tests of ${tests}.${remedy}`);
}
const skippedInCi = Boolean(process.env.CI) && missing().some((name) => !PROGRAMS[name].optional);
if (skippedInCi) console.error('CI is set, so nothing may be skipped.');
process.exitCode = passed && !skippedInCi ? 0 : 1;
