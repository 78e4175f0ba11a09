import { RuleError } from '@skiptable/engine';
import { agenda } from './room/agenda.ts';
import type { Change, Entry } from './room/entry.ts';
import { apply, type RoomState } from './room/state.ts';
import type { Store } from './store/store.ts';

/** Far beyond any evening's play, and a bound on what one room can store. */
const MOST_ENTRIES = 200_000;
/** How long a room that nobody touches stays in memory. */
const CACHE_MS = 10 * 60_000;

interface Cached {
  room: RoomState | null;
  used: number;
  /** The end of the line of work on this room. */
  queue: Promise<unknown>;
}

export type OnStored = (id: string, room: RoomState, entry: Entry, before: RoomState | null) => void;

const noRoom = () => new RuleError('no-room', 'There is no such room. It may have expired');

/** Changes rooms in the store. What it holds in memory only saves reading a room again, and may be lost at any time. */
export class Rooms {
  readonly #store: Store;
  readonly #onStored: OnStored;
  readonly #cache = new Map<string, Cached>();

  constructor(store: Store, onStored: OnStored) {
    this.#store = store;
    this.#onStored = onStored;
  }

  /**
   * Brings a room up to date, asks `decide` for a change, and stores that with a compare-and-set. If another server
   * got there first, it decides again on the newer room. Nobody hears of a change before it is stored.
   */
  change(id: string, decide: (room: RoomState) => Change | null, opening?: () => Promise<Change>): Promise<RoomState> {
    const cached = this.#cache.get(id) ?? { room: null, used: 0, queue: Promise.resolve() };
    this.#cache.set(id, cached);
    cached.used = Date.now();
    const done = cached.queue.then(async () => {
      for (;;) {
        const room = await this.#catchUp(id, cached);
        if (!room && !opening) throw noRoom();
        const change = room ? decide(room) : await opening?.();
        if (room && !change) return room;
        const stored = change && (await this.#append(id, cached, change));
        if (stored && room) return stored;
      }
    });
    cached.queue = done.catch(() => cached.room || this.#cache.get(id) !== cached || this.#cache.delete(id));
    return done;
  }

  read = (id: string) => this.change(id, () => null);

  async #catchUp(id: string, cached: Cached) {
    const entries = await this.#store.read(id, cached.room?.seq ?? 0);
    if (!entries) cached.room = null;
    for (const text of entries ?? []) cached.room = apply(cached.room, JSON.parse(text));
    return cached.room;
  }

  async #append(id: string, cached: Cached, change: Change) {
    const before = cached.room;
    const entry = { ...change, at: Date.now() };
    const room = apply(before, entry);
    if (room.seq > MOST_ENTRIES)
      throw new RuleError('room-full', 'This room has had all the play it can hold. Open a new one');
    const task = agenda(room);
    if (!(await this.#store.append(id, room.seq - 1, JSON.stringify(entry), task && Math.max(task.at, entry.at))))
      return null;
    cached.room = room;
    this.#onStored(id, room, entry, before);
    return room;
  }

  forgetIdle() {
    for (const [id, { used }] of this.#cache) if (used + CACHE_MS < Date.now()) this.#cache.delete(id);
  }

  /** Resolves when the work that has begun is done. */
  settled = () => Promise.all(Array.from(this.#cache.values(), ({ queue }) => queue));
}
