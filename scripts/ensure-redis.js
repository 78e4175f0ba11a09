// The server's tests run a real redis-server. This installs one if it can, and otherwise says how.
import { spawnSync } from 'node:child_process';

const found = () => spawnSync('redis-server', ['--version']).status === 0;

if (!found() && process.getuid?.() === 0) {
  spawnSync('apt-get update -qq && apt-get install -y -qq redis-server', {
    shell: true,
    stdio: 'inherit',
    timeout: 300_000,
  });
}
if (!found()) {
  console.error('The tests need redis-server on the PATH: apt-get install redis-server, or brew install redis.');
  process.exit(1);
}
