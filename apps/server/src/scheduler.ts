import { performance as loop } from 'node:perf_hooks';
import { createCounter } from './counter.ts';

/** Work with more than this load counts as busy. */
export const LIGHT = 40;
/** The load of work that can wait a moment. */
export const BACKGROUND = 400;
/** How many pieces of one group's busy work may be under way. More would all finish at once. */
const MOST_UNDER_WAY = 8;
/** Work that takes longer than this is waiting for something, and no longer counts among those. */
const UNDER_WAY_MS = 250;
/** Busy work pauses for as long as it took. What one piece takes beyond `CHEAP_MS` counts several times. */
const CHEAP_MS = 1;
const COSTLY_FACTOR = 4;
/** Work also has costs outside its turn, such as the store's answers. So when the thread is this full, all of it counts as costly. */
const FULL = 0.7;
const PAUSE_MS = { least: 2, most: 50 };

/** How much later work may come for each unit of load that it has less, and still go first. So none waits for ever. */
const MS_PER_LOAD = 100;

interface Waiting {
  readonly isBusy: boolean;
  /** The lowest goes first: the time at which it came, and later for a heavier load. */
  readonly rank: number;
  start(): Promise<unknown>;
}

const firstIn = (waiting: readonly Waiting[]) => waiting.reduce((best, one) => (one.rank < best.rank ? one : best));

/**
 * Shares the one thread out. Each pass of the event loop starts one piece of work, so that whatever arrives meanwhile is
 * read, and can go first. Groups take turns, and within a group the lightest load goes first. Busy work gets half of
 * the time at most, so a move seldom finds any in its way.
 */
export function createScheduler() {
  /** In the order of their turns. */
  const groups = new Map<string, Waiting[]>();
  const underWay = createCounter();
  let [isRunning, isPaused] = [false, false];
  let owedMs = 0;
  let lastUse = loop.eventLoopUtilization();

  function wake() {
    if (!isRunning) setImmediate(startNext);
    isRunning = true;
  }

  function pauseAfter(ms: number) {
    owedMs += ms + COSTLY_FACTOR * Math.max(0, ms - CHEAP_MS);
    if (owedMs < PAUSE_MS.least) return;
    const resume = () => {
      isPaused = false;
      wake();
    };
    const isFull = loop.eventLoopUtilization(lastUse).utilization > FULL;
    lastUse = loop.eventLoopUtilization();
    setTimeout(resume, Math.min(isFull ? COSTLY_FACTOR * owedMs : owedMs, PAUSE_MS.most));
    [isPaused, owedMs] = [true, 0];
  }

  function startBusy(group: string, work: Waiting) {
    const began = performance.now();
    underWay.add(group, 1);
    let timer: NodeJS.Timeout | undefined;
    const timeLimit = new Promise((resolve) => {
      timer = setTimeout(resolve, UNDER_WAY_MS);
    });
    void Promise.race([work.start(), timeLimit]).then(() => {
      clearTimeout(timer);
      underWay.add(group, -1);
      if (groups.has(group)) wake();
    });
    setImmediate(() => pauseAfter(performance.now() - began));
  }

  function startNext() {
    for (const [group, waiting] of groups) {
      const isBusy = waiting[0]?.isBusy;
      if (isBusy && (isPaused || underWay.get(group) === MOST_UNDER_WAY)) continue;
      const next = firstIn(waiting);
      waiting.splice(waiting.indexOf(next), 1);
      groups.delete(group);
      if (waiting.length > 0) groups.set(group, waiting);
      if (isBusy) startBusy(group, next);
      else void next.start();
      return void setImmediate(startNext);
    }
    isRunning = false;
  }

  /** Does some work when it is its turn. */
  function inTurn<T>(whose: string, load: number, work: () => T | Promise<T>): Promise<T> {
    const [isBusy, rank] = [load > LIGHT, performance.now() + load * MS_PER_LOAD];
    // Apart, so that neither kind shuts the other out.
    const group = isBusy ? `${whose} busy` : whose;
    return new Promise((resolve, reject) => {
      const waiting = groups.get(group) ?? [];
      waiting.push({ isBusy, rank, start: () => (async () => work())().then(resolve, reject) });
      groups.set(group, waiting);
      wake();
    });
  }

  return {
    inTurn,
    /** For work that goes on by itself once it has its turn. */
    awaitTurn: (group: string, load = 0) => inTurn(group, load, () => {}),
  };
}

export type Scheduler = ReturnType<typeof createScheduler>;
export type AwaitTurn = Scheduler['awaitTurn'];
