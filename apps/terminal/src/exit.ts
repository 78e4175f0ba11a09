// Every early ending comes through here, so that no program is left running and no room is kept waiting.
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';

const cleanups = new Set<() => Promise<unknown>>();
let exiting = false;

/** Has something done before an early exit. It must not take long. Gives the way to take that back. */
export function beforeExit(cleanup: () => Promise<unknown>): () => void {
  cleanups.add(cleanup);
  return () => void cleanups.delete(cleanup);
}

/** What fails from now on does so because it is being stopped, and is not worth a word. */
export const isExiting = () => exiting;

export async function exit(code: number, message?: string) {
  if (exiting) return;
  exiting = true;
  if (message) console.error(message);
  await Promise.allSettled(Array.from(cleanups, (cleanup) => cleanup()));
  process.exit(code);
}

export function exitOnSignals() {
  process.on('SIGINT', () => exit(130, '\nStopped.'));
  for (const signal of ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => exit(128 + constants.signals[signal]));
  }
  // The reader of a pipe has seen enough, as `head` does.
  process.stdout.on('error', () => exit(0));
  process.stderr.on('error', () => exit(141));
  // Node aborts if it cannot reset a terminal as it exits, and it cannot once the window has been closed.
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
