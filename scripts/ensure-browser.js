// Installs a browser for the tests if this machine has none.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './browser.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit', timeout: 300_000 });

if (!findBrowser()) run('playwright install chromium');
if (!findBrowser() && process.getuid?.() === 0) run('apt-get update -qq && apt-get install -y -qq chromium');
if (!findBrowser()) {
  console.error(
    'The tests need Chrome or Chromium. Install one (on Debian: apt-get install chromium) or set BROWSER_PATH.',
  );
  process.exit(1);
}
