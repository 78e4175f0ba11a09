import { RuleError } from '@skiptable/engine';
import { codeOf, log, messageOf } from './log.ts';
import { agenda } from './room/agenda.ts';
import { apply } from './room/apply.ts';
import type { Change, Entry } from './room/entry.ts';
import type { RoomState } from './room/state.ts';
import { isSlow } from './room/timing.ts';
import { Damage, type Store } from './store/store.ts';

/** Far beyond any evening's play, and a bound on what one room can store. Its record is within the engine's limits. */
export const MOST_ENTRIES = 200_000;
/** How often a change is decided again because another server got there first. */
const MOST_TRIES = 20;
/** How long a room that nobody touches stays in memory. */
const CACHE_MS = 10 * 60_000;

interface Cached {
  room: RoomState | null;
  /** The last entry of `room`, as it is stored. */
  last: string | undefined;
  used: number;
  /** The end of the line of work on this room. */
  queue: Promise<unknown>;
}

/** A room that has gained an entry; with no entry, one that has gone back to what is stored. */
export interface Changed {
  readonly id: string;
  readonly room: RoomState;
  readonly entry?: Entry;
  readonly before?: RoomState | null;
  /** Another server stored it. */
  readonly elsewhere?: boolean;
}

const noRoom = () => new RuleError('no-room', 'There is no such room. It may have expired');
const setAside = () => new RuleError('no-room', 'This room is damaged, and has been set aside');

function replayed(before: RoomState | null, text: string) {
  try {
    const entry: Entry = JSON.parse(text);
    return { room: apply(before, entry), entry, before };
  } catch (error) {
    // Not the error's message, which could quote a seed.
    throw codeOf(error) === 'bad-version' ? error : new Damage('An entry cannot be read or played');
  }
}

/** Changes rooms in the store. What it holds in memory only saves reading a room again, and may be lost at any time. */
export class Rooms {
  readonly #store: Store;
  readonly #onChanged: (changed: Changed) => void;
  readonly #cache = new Map<string, Cached>();
  readonly #damaged = new Set<string>();

  constructor(store: Store, onChanged: (changed: Changed) => void) {
    this.#store = store;
    this.#onChanged = onChanged;
  }

  /**
   * Brings a room up to date, asks `decide` for a change, and stores that with a compare-and-set. If another server
   * got there first, it decides again on the newer room. Nobody hears of a change before it is stored.
   */
  change(id: string, decide: (room: RoomState) => Change | null, opening?: () => Promise<Change>): Promise<RoomState> {
    const cached = this.#cache.get(id) ?? { room: null, last: undefined, used: 0, queue: Promise.resolve() };
    this.#cache.set(id, cached);
    cached.used = Date.now();
    const done = cached.queue.then(async () => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const room = await this.#readOrSetAside(id, cached);
        if (!room && !opening) throw noRoom();
        const change = room ? decide(room) : await opening?.();
        if (room && !change) return room;
        const stored = change && (await this.#append(id, cached, change));
        if (stored && room) return stored;
      }
      throw new Error(`The store refused a change ${MOST_TRIES} times`);
    });
    cached.queue = done.catch(() => {
      // An id that leads to no room takes no memory.
      if (!cached.room && this.#cache.get(id) === cached) this.#cache.delete(id);
    });
    return done;
  }

  read = (id: string) => this.change(id, () => null);

  /** The room, or `null` if there is none. */
  find = (id: string) => this.read(id).catch((error) => (codeOf(error) === 'no-room' ? null : Promise.reject(error)));

  async #readOrSetAside(id: string, cached: Cached) {
    if (this.#damaged.has(id)) throw setAside();
    try {
      await this.#catchUp(id, cached);
      return cached.room;
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      this.#damaged.add(id);
      log('error', 'room-set-aside', { room: id, message: messageOf(error) });
      throw setAside();
    }
  }

  /** Reads on from the last entry that it knows. If that is no longer there, the store has lost some. */
  async #catchUp(id: string, cached: Cached) {
    const known = cached.room;
    if (known) {
      const [last, ...later] = (await this.#store.read(id, known.seq - 1)) ?? [];
      if (last === cached.last) {
        for (const text of later) {
          const step = replayed(cached.room, text);
          [cached.room, cached.last] = [step.room, text];
          this.#onChanged({ id, ...step, elsewhere: true });
        }
        return;
      }
    }
    const entries = (await this.#store.read(id, 0)) ?? [];
    cached.room = entries.reduce<RoomState | null>((room, text) => replayed(room, text).room, null);
    cached.last = entries.at(-1);
    if (!known || !cached.room) return;
    cached.room = { ...cached.room, wentBack: Date.now() };
    log('warn', 'room-went-back', { from: known.seq, to: cached.room.seq });
    this.#onChanged({ id, room: cached.room });
  }

  async #append(id: string, cached: Cached, change: Change) {
    const before = cached.room;
    const entry = { ...change, at: Date.now() };
    const room = apply(before, entry);
    if (room.seq > MOST_ENTRIES)
      throw new RuleError('room-full', 'This room has had all the play it can hold. Open a new one');
    const [task, text] = [agenda(room), JSON.stringify(entry)];
    const lease = { slow: isSlow(room) || undefined, code: room.code };
    if (!(await this.#store.append(id, room.seq - 1, text, task && Math.max(task.at, entry.at), lease))) return null;
    [cached.room, cached.last] = [room, text];
    this.#onChanged({ id, room, entry, before });
    return room;
  }

  forgetIdle() {
    for (const [id, { used }] of this.#cache) if (used + CACHE_MS < Date.now()) this.#cache.delete(id);
  }

  /** Resolves when the work that has begun is done. */
  settled = () => Promise.all(Array.from(this.#cache.values(), ({ queue }) => queue));
}
