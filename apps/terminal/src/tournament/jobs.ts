import { fork } from 'node:child_process';
import { beforeExit, isExiting } from '../exit.ts';
import { startTree } from '../program/process-tree.ts';
import type { Assignment, JobMessage, Result, Tournament } from './messages.ts';

/** Enough for a job to stop its own programs. */
const GRACE_MS = 3000;
/** Past this many characters, what bots print is no longer held back to keep it in order. */
const MOST_HELD = 2 ** 24;

function startJob() {
  const { child, ended, ...tree } = startTree((options) =>
    fork(new URL('./job.js', import.meta.url), { ...options, stdio: ['ignore', 'inherit', 'inherit', 'ipc'] }),
  );
  let hear: (message: JobMessage) => void = () => {};
  child.on('message', (message: JobMessage) => hear(message));
  const died = ended.then(
    (how): Result => ({
      type: 'failed',
      failure: { lines: [`The process that played it ${how}`], code: 1 },
      inPlay: true,
    }),
  );
  return {
    play(assignment: Assignment, print: (text: string) => void) {
      const result = new Promise<Result>((resolve) => {
        hear = (message) => (message.type === 'printed' ? print(message.text) : resolve(message));
        child.send(assignment, () => {});
      });
      return Promise.race([result, died]);
    },
    stop() {
      if (child.connected) child.disconnect();
      return tree.stop(GRACE_MS);
    },
  };
}

/**
 * Plays the games on several processes, and gives their results in order, up to the first failure. What bots print comes
 * in that order too. So nothing shows how many processes there were, or which was quicker.
 */
export async function* playGames(tournament: Tournament, games: number, jobCount: number): AsyncGenerator<Result> {
  const jobs = Array.from({ length: Math.min(jobCount, games) }, startJob);
  const stop = () => Promise.all(jobs.map((job) => job.stop()));
  const forget = beforeExit(stop);
  const results = new Map<number, Result>();
  const held = new Map<number, string>();
  let [next, due, end, heldLength] = [0, 0, games, 0];
  let wake = () => {};

  function print(index: number, text: string) {
    if (index >= end) return;
    if (index <= due || heldLength > MOST_HELD) return void process.stderr.write(text);
    held.set(index, (held.get(index) ?? '') + text);
    heldLength += text.length;
  }

  function printHeld() {
    const text = held.get(due) ?? '';
    held.delete(due);
    heldLength -= text.length;
    if (text) process.stderr.write(text);
  }

  async function keepBusy(job: ReturnType<typeof startJob>) {
    while (next < end && !isExiting()) {
      const index = next++;
      const result = await job.play({ tournament, index }, (text) => print(index, text));
      if (isExiting()) return;
      if (result.type === 'failed') end = Math.min(end, index + 1);
      results.set(index, result);
      wake();
    }
  }

  try {
    for (const job of jobs) void keepBusy(job);
    while (due < end) {
      const result = results.get(due);
      if (result) {
        yield result;
        results.delete(due++);
        if (due < end) printHeld();
      } else {
        await new Promise<void>((resolve) => (wake = resolve));
      }
    }
  } finally {
    next = games;
    await stop();
    forget();
  }
}
