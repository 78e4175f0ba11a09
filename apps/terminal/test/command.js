// Runs the built command in a scratch folder, as a user would.
import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const BIN = fileURLToPath(new URL('../bin/skip-table.js', import.meta.url));

/** A new folder with these files in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'terminal-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** `words` are split at spaces, and `more` are not. `saw` waits for something in the output. */
export function start(cwd, words, ...more) {
  const child = spawn(process.execPath, [BIN, ...words.split(' '), ...more], { cwd, env: { PATH: process.env.PATH } });
  onTestFinished(() => child.kill());
  const output = { stdout: '', stderr: '' };
  const listeners = [];
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
      for (const listener of listeners) listener();
    });
  }
  const ended = new Promise((resolve) => child.on('close', (status) => resolve({ ...output, status })));
  const saw = (pattern) =>
    new Promise((resolve, reject) => {
      const check = () => pattern.test(output.stdout + output.stderr) && resolve();
      listeners.push(check);
      check();
      ended.then(({ stderr }) => reject(new Error(`It ended without ${pattern}: ${stderr}`)));
    });
  return { child, ended, saw };
}

export const run = (...args) => start(...args).ended;

/** A shell script that runs `answer` for each line, with the first legal move in `$move`. */
export const shellBot = (answer = 'echo "$move"', before = '') =>
  `${before}\nwhile read -r line; do move=\${line#*'"legal":["'}; move=\${move%%'"'*}; ${answer}; done\n`;

/** On Linux. One that is dead but not yet reaped does not count. */
export function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
