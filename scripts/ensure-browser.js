// Installs a browser for the tests and the portals' covers, if this machine has none, and Debian's quicker one where it can.
import { spawnSync } from 'node:child_process';
import { findBrowser, SHELL } from './browser.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit', timeout: 300_000 });

const isRoot = process.getuid?.() === 0;
const install = (name) => run(`apt-get update -qq && apt-get install -y -qq ${name}`);

if (isRoot && !process.env.BROWSER_PATH && !findBrowser()?.endsWith(SHELL)) install(SHELL);
if (!findBrowser()) run('npx playwright install chromium');
if (!findBrowser() && isRoot) install('chromium');
if (!findBrowser()) {
  console.error(
    'This needs Chrome or Chromium. Install one (on Debian: apt-get install chromium) or set BROWSER_PATH.',
  );
  process.exit(1);
}
