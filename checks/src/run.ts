import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './packages.ts';

// What git or a package manager tells its scripts would lead a child back to the checkout.
const INHERITED =
  /^(GIT_|NODE_PATH$|INIT_CWD$|npm_(package_|lifecycle_|config_(local_prefix|user_agent|package|call)$))/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  FORCE_COLOR: '0',
  // The embed's site leaves the compressed copies out.
  QUICK_BROTLI: '1',
};

/** Runs a program and gives what it printed. A failure's message holds all of its output. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  // On Windows, npm and pnpm are batch files.
  const shell = process.platform === 'win32' && program.endsWith('npm');
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, shell, timeout: 280_000 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

/** Runs the Node that runs the tests. */
export const node = (cwd: string, ...args: string[]) => run(cwd, process.execPath, ...args);

/** Compiles files as a strict project for the browser would. */
export const tsc = (cwd: string, ...args: string[]) =>
  node(cwd, join(ROOT, 'checks/node_modules/typescript/bin/tsc'), '--strict', '--target', 'es2022', ...args);
