import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { markedEnvironment, signal } from './descendants.ts';

/** How long a process has to obey SIGTERM. */
const TERM_MS = 500;
const isWindows = process.platform === 'win32';

/** Waits for a promise, but for no longer than this. */
export async function atMost(ms: number, promise: Promise<unknown>) {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([promise, new Promise((resolve) => (timer = setTimeout(resolve, ms)))]);
  clearTimeout(timer);
}

/** Kills a group when its own input ends, as that does even if this program gets SIGKILL. */
function guardGroup(pid: number) {
  const script = `read line; kill -9 -${pid}`;
  return spawn('/bin/sh', ['-c', script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] }).on(
    'error',
    () => {},
  );
}

interface TreeOptions {
  readonly detached: boolean;
  readonly windowsHide: boolean;
  readonly env: NodeJS.ProcessEnv;
}

/** Starts a process in a group of its own. All that it starts ends with it, and it ends with this program at the latest. */
export function startTree<Child extends ChildProcess>(start: (options: TreeOptions) => Child) {
  const { env, killMarked } = markedEnvironment();
  const child = start({ detached: !isWindows, windowsHide: true, env });
  const { pid } = child;
  const guard = pid === undefined || isWindows ? undefined : guardGroup(pid);
  let running = true;

  function signalAll(name: NodeJS.Signals) {
    if (pid === undefined || !running) return;
    if (isWindows) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else signal(-pid, name);
  }

  function kill() {
    signalAll('SIGKILL');
    killMarked();
    guard?.kill('SIGKILL');
    process.off('exit', kill);
    running = false;
  }
  // There is a listener for each seat or core, which is no leak.
  process.setMaxListeners(0).on('exit', kill);

  /** How it ended, as the rest of a sentence. */
  const ended = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(`could not be run: ${error.message}`));
    child.on('exit', (code, name) => resolve(name ? `was ended by ${name}` : `exited with code ${code}`));
  }).finally(kill);

  /** Gives it some time to end by itself, then asks it to, and then kills it. */
  async function stop(graceMs: number) {
    await atMost(graceMs, ended);
    signalAll('SIGTERM');
    await atMost(TERM_MS, ended);
    signalAll('SIGKILL');
    await atMost(TERM_MS, ended);
  }
  return { child, ended, stop };
}
