import { setTimeout as pause } from 'node:timers/promises';
import { RuleError } from '@skiptable/engine';
import { codeOf, log } from '../log.ts';
import { type AwaitTurn, BACKGROUND } from '../scheduler.ts';
import { DamagedRoomError, logOfEvent, type Store } from '../store/store.ts';
import { apply } from './apply.ts';
import type { Change, Entry } from './entry.ts';
import { type EventState, nextTaskAt } from './state.ts';

/** How often a change is decided again because another server got there first. A crowd may join through several at once. */
const MOST_TRIES = 40;
/** How many entries are read before other work has its turn. */
const PAGE = 200;
/** How long an event that nobody asks about stays in memory. */
const CACHE_MS = 90_000;

/** An event as far as this server has read it. */
interface Copy {
  event: EventState | null;
  /** Its last entry, as that is stored. */
  last?: string | undefined;
  /** The end of the line of work on it. */
  queue: Promise<unknown>;
  timer?: NodeJS.Timeout;
}

/** An event that this server has changed, with the `entry`, or has found to be changed. */
export interface EventChanged {
  readonly id: string;
  readonly event: EventState;
  readonly entry?: Entry;
}

const noEvent = () => new RuleError('no-event', 'There is no such event. It may have expired');

export const nullIfNoEvent = (error: unknown) => (codeOf(error) === 'no-event' ? null : Promise.reject(error));

function replayed(before: EventState | null, text: string): EventState {
  try {
    return apply(before, JSON.parse(text));
  } catch (error) {
    throw codeOf(error) === 'bad-version' ? error : new DamagedRoomError('An entry cannot be read');
  }
}

/** Changes events in the store, as `Rooms` does rooms. An event's log is bounded, so it needs no snapshot. */
export function createEvents(store: Store, awaitTurn: AwaitTurn, onChanged: (changed: EventChanged) => void) {
  const copies = new Map<string, Copy>();

  async function readOn(id: string, copy: Copy): Promise<void> {
    const page = (await store.read(logOfEvent(id), Math.max(0, (copy.event?.seq ?? 0) - 1), PAGE)) ?? [];
    // If the last entry is no longer there, the store has lost some, and the event is read afresh.
    const isLost = copy.event !== null && page[0] !== copy.last;
    const entries = page.slice(copy.event ? 1 : 0);
    [copy.event, copy.last] = isLost ? [null] : [entries.reduce(replayed, copy.event), page.at(-1)];
    if (!isLost && page.length < PAGE) return;
    await awaitTurn('history', BACKGROUND);
    return readOn(id, copy);
  }

  async function catchUp(id: string, copy: Copy) {
    const known = copy.event;
    await readOn(id, copy).catch((error: unknown) => {
      if (!(error instanceof DamagedRoomError)) throw error;
      log('error', 'event-damaged', { id, message: error.message });
      throw new RuleError('no-event', 'This event is damaged');
    });
    if (known && copy.event && copy.event !== known) onChanged({ id, event: copy.event });
    return copy.event;
  }

  async function append(id: string, copy: Copy, change: Change) {
    const entry = { ...change, at: Date.now() };
    const [event, text] = [apply(copy.event, entry), JSON.stringify(entry)];
    const due = nextTaskAt(event);
    const wakeAt = due === null ? null : Math.max(due, entry.at);
    if (!(await store.append(logOfEvent(id), event.seq - 1, text, wakeAt, { code: event.code }))) return null;
    [copy.event, copy.last] = [event, text];
    onChanged({ id, event, entry });
    return event;
  }

  /** Does one thing to an event at a time. */
  function enqueue<T>(id: string, work: (copy: Copy) => Promise<T>): Promise<T> {
    const copy = copies.get(id) ?? { event: null, queue: Promise.resolve() };
    copies.set(id, copy);
    clearTimeout(copy.timer);
    const done = copy.queue.then(() => work(copy));
    const queue = Promise.allSettled([done]).then(() => {
      // An id that leads to no event takes no memory.
      if (copy.queue === queue) copy.timer = setTimeout(() => copies.delete(id), copy.event ? CACHE_MS : 0).unref();
    });
    copy.queue = queue;
    return done;
  }

  /** Brings an event up to date, asks `decide` for a change, and stores that with a compare-and-set. */
  const change = (id: string, decide: (event: EventState) => Change | null, opening?: () => Promise<Change>) =>
    enqueue(id, async (copy) => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const event = await catchUp(id, copy);
        const change = event ? decide(event) : await opening?.();
        if (!change) return event ?? Promise.reject(noEvent());
        const stored = await append(id, copy, change);
        if (stored) return stored;
        await pause(Math.random() * tries);
      }
      throw new Error(`The store refused a change ${MOST_TRIES} times`);
    });

  return {
    change,
    read: (id: string) => change(id, () => null),
    /** Resolves when the work that has begun is done. */
    settled: () => Promise.all(Array.from(copies.values(), ({ queue }) => queue)),
  };
}

export type Events = ReturnType<typeof createEvents>;
