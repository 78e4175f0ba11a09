import { setTimeout as pause } from 'node:timers/promises';
import * as v from 'valibot';
import type { Store } from '../store/store.ts';
import { type Pair, unexpired } from './pairs.ts';

/** How often changes are made again because another server got there first. */
const MOST_TRIES = 30;

const SEEKER = v.object({
  key: v.string(),
  face: v.optional(v.string()),
  heard: v.number(),
  accepted: v.optional(v.boolean()),
  passedOver: v.optional(v.number()),
});
const PAIR = v.object({
  room: v.string(),
  seekers: v.array(SEEKER),
  offered: v.optional(v.number()),
  sealed: v.optional(v.number()),
});
const QUEUE = v.pipe(v.string(), v.parseJson(), v.object({ format: v.literal(1), pairs: v.array(PAIR) }));

type Step = (pairs: readonly Pair[], now: number) => readonly Pair[];

/** Changes the pairs of a game, which all servers share. Steps that arrive while the store is busy are stored together. */
export function createQueues(store: Store) {
  const waiting = new Map<string, { steps: Step[]; stored: Promise<readonly Pair[]> }>();
  let last: Promise<unknown> = Promise.resolve();

  async function keep(game: string, steps: readonly Step[]) {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const old = await store.queue(game);
      const [read, now] = [v.safeParse(QUEUE, old), Date.now()];
      const before = unexpired(read.success ? read.output.pairs : [], now);
      const pairs = steps.reduce<readonly Pair[]>((sofar, step) => step(sofar, now), before);
      if (await store.replaceQueue(game, old, JSON.stringify({ format: 1, pairs }))) return pairs;
      await pause(Math.random() * 10);
    }
    throw new Error(`The store refused a change to the queue ${MOST_TRIES} times`);
  }

  /** Resolves to the pairs as they were stored. */
  return function change(game: string, step: Step): Promise<readonly Pair[]> {
    const batch = waiting.get(game);
    batch?.steps.push(step);
    if (batch) return batch.stored;
    const steps = [step];
    const stored = last.then(() => {
      waiting.delete(game);
      return keep(game, steps);
    });
    last = stored.catch(() => {});
    waiting.set(game, { steps, stored });
    return stored;
  };
}

export type Queues = ReturnType<typeof createQueues>;
