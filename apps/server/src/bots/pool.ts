import { setTimeout as pause } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { findGame } from '../games.ts';
import type { Question } from './worker.ts';

/** The experts that wait for one thread share this much time between them. */
const SHARED_MS = 1000;
const LEAST_MS = 10;
const MOST_REST_MS = 50;

/** An expert's time with this many ahead of it for each thread, or `undefined` if it can think as long as usual. */
export function expertTimeLimit({ game, players }: Question, ahead: number): number | undefined {
  const share = Math.max(LEAST_MS, SHARED_MS / (1 + ahead));
  return share < findGame(game).expertMs(players) ? share : undefined;
}

/** Past this skill, a bot makes some of its decisions as the expert does, and takes as long over them. */
const QUICK = 9;
const isQuick = ({ level, skill }: Question) => (skill === undefined ? level !== 'expert' : skill <= QUICK);

/** Threads in which bots think. The quick ones take milliseconds, and have a thread that no expert can hold up. */
export function botPool(expertThreads: number) {
  const filename = new URL('./worker.js', import.meta.url).href;
  const lane = (minThreads: number, maxThreads: number) => ({
    threads: new Piscina<Question, string[]>({
      filename,
      minThreads,
      maxThreads,
      idleTimeout: 60_000,
      // On Linux they give way to the thread that serves the players.
      niceIncrement: 10,
      // Node aborts the process if a thread is ended while it `require`s an ES module. So Piscina must import it.
      execArgv: ['--no-experimental-require-module'],
    }),
    /** Questions that wait, or are being thought about. */
    open: 0,
  });
  const [quick, expert] = [lane(1, 1), lane(0, expertThreads)];

  /** The last quick question of each asker who has one open. */
  const lastOf = new Map<string, Promise<unknown>>();

  /**
   * Each asker has one question at a time in the thread's queue, so somebody with many tables delays only their own.
   * While they have more in line, they rest for twice as long as each took, and so cannot keep a core busy.
   */
  function enqueue(asker: string, ask: () => Promise<string[]>) {
    let began = 0;
    const answer: Promise<string[]> = (lastOf.get(asker) ?? Promise.resolve()).then(() => {
      began = performance.now();
      return ask();
    });
    const rest = (): unknown =>
      lastOf.get(asker) === last
        ? lastOf.delete(asker)
        : pause(Math.min(2 * (performance.now() - began), MOST_REST_MS));
    const last: Promise<unknown> = answer.then(rest, rest);
    lastOf.set(asker, last);
    return answer;
  }

  async function think(question: Question, asker = ''): Promise<string[]> {
    const chosen = isQuick(question) ? quick : expert;
    const timeMs = chosen === expert ? expertTimeLimit(question, Math.floor(expert.open / expertThreads)) : undefined;
    chosen.open++;
    try {
      const ask = () => chosen.threads.run({ ...question, timeMs });
      return await (chosen === quick ? enqueue(asker, ask) : ask());
    } finally {
      chosen.open--;
    }
  }

  return {
    think,
    queued: () => ({ quick: quick.open, expert: expert.open }),
    close: () => Promise.all([quick.threads.destroy(), expert.threads.destroy()]),
  };
}
