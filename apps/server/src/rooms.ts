import { RuleError } from '@skiptable/engine';
import { codeOf, log, messageOf } from './log.ts';
import { apply } from './room/apply.ts';
import { checkChangeLimit } from './room/change-limit.ts';
import { type Change, type Entry, FORMAT } from './room/entry.ts';
import { nextTaskOrWarning } from './room/next-task.ts';
import { recordIn } from './room/result.ts';
import { isPlayedOut, isStopped, type RoomState } from './room/state.ts';
import { isSlow } from './room/timing.ts';
import { advance, type CachedRoom, emptyCachedRoom, type KeyList, roomReader } from './room-reader.ts';
import type { AwaitTurn } from './scheduler.ts';
import { DamagedRoomError, eventOfLog, type Store } from './store/store.ts';

/** How often a change is decided again because another server got there first. */
const MOST_TRIES = 20;
/** How long a room that nobody asks about stays in memory. Those who follow one from outside ask twice a minute. */
const CACHE_MS = 90_000;

/** A room whose news took over a millisecond to send, as to a crowd, waits this many times as long before its next work. */
const PAUSE_FACTOR = 5;

interface Cached {
  copy: CachedRoom;
  /** Of a room that has been asked about, and not opened. */
  keyList?: KeyList | undefined;
  used: number;
  /** The end of the line of work on this room, and the length of that line. */
  queue: Promise<unknown>;
  waiting: number;
  /** How long the last change took to tell. */
  tellingMs?: number;
}

/** A room that has gained an entry; with no entry, one that has gone back to what is stored. */
export interface RoomChanged {
  readonly id: string;
  readonly room: RoomState;
  readonly entry?: Entry;
  readonly before?: RoomState | null;
  /** Another server stored it. */
  readonly elsewhere?: boolean;
}

const noRoom = () => new RuleError('no-room', 'There is no such room. It may have expired');
const setAside = () => new RuleError('no-room', 'This room is damaged, and has been set aside');
const nullIfNoRoom = (error: unknown) => (codeOf(error) === 'no-room' ? null : Promise.reject(error));

/** Changes rooms in the store. What it holds in memory only saves reading a room again, and may be lost at any time. */
export class Rooms {
  readonly #store: Store;
  readonly #reader: ReturnType<typeof roomReader>;
  readonly #onChanged: (changed: RoomChanged) => void;
  readonly #cache = new Map<string, Cached>();
  readonly #damaged = new Set<string>();

  constructor(store: Store, awaitTurn: AwaitTurn, onChanged: (changed: RoomChanged) => void) {
    this.#store = store;
    this.#reader = roomReader(store, awaitTurn);
    this.#onChanged = onChanged;
  }

  /**
   * Brings a room up to date, asks `decide` for a change, and stores that with a compare-and-set. If another server
   * got there first, it decides again on the newer room. Nobody hears of a change before it is stored.
   */
  change(id: string, decide: (room: RoomState) => Change | null, opening?: () => Promise<Change>): Promise<RoomState> {
    return this.#enqueue(id, async (cached) => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const room = await this.#catchUp(id, cached);
        if (!room && !opening) throw noRoom();
        const change = room ? decide(room) : await opening?.();
        if (room && !change) return room;
        const stored = change && (await this.#append(id, cached, change));
        if (stored && room) return stored;
      }
      throw new Error(`The store refused a change ${MOST_TRIES} times`);
    });
  }

  read = (id: string) => this.change(id, () => null);

  /** The room, or `null` if there is none. */
  find = (id: string) => this.read(id).catch(nullIfNoRoom);

  /** The same, but a room is not opened for a key that it has never heard of. */
  findFor(id: string, key: string): Promise<RoomState | null> {
    return this.#enqueue(id, async (cached) => {
      if (!cached.copy.room) cached.keyList = await this.#reader.listKeys(id, cached.keyList);
      return cached.copy.room || cached.keyList?.keys.has(key) ? this.#catchUp(id, cached) : null;
    }).catch(nullIfNoRoom);
  }

  /** The record of one of the room's matches, if it has been played to its end or its event has stopped it. */
  record(id: string, match: number): Promise<unknown> {
    return this.#enqueue(id, async (cached) => {
      const room = await this.#catchUp(id, cached);
      if (!room) throw noRoom();
      if (match < room.match) return this.#reader.record(id, cached.copy, match);
      if (match === room.match && (isPlayedOut(room) || isStopped(room))) return recordIn(room);
      throw new RuleError('not-finished', `Match ${match} has not been played to its end`);
    });
  }

  /** Does one thing to a room at a time. */
  #enqueue<T>(id: string, work: (cached: Cached) => Promise<T>): Promise<T> {
    if (eventOfLog(id) !== null) return Promise.reject(noRoom());
    const cached = this.#cache.get(id) ?? { copy: emptyCachedRoom(), used: 0, queue: Promise.resolve(), waiting: 0 };
    this.#cache.set(id, cached);
    cached.used = Date.now();
    cached.waiting++;
    const done = cached.queue.then(() => {
      if (this.#damaged.has(id)) throw setAside();
      return work(cached).catch((error: unknown) => Promise.reject(this.#setAsideIfDamaged(id, error)));
    });
    cached.queue = done
      .then(() => this.#betweenWork(id, cached))
      .catch(() => {})
      .then(() => {
        cached.waiting--;
        // An id that leads to no room takes no memory.
        if (!cached.copy.room && !cached.keyList?.length) this.#forget(id);
      });
    return done;
  }

  /** What no answer waits for. */
  async #betweenWork(id: string, cached: Cached) {
    const { tellingMs = 0 } = cached;
    cached.tellingMs = 0;
    await this.#reader.save(id, cached.copy);
    if (tellingMs > 1) await new Promise((resolve) => setTimeout(resolve, Math.min(PAUSE_FACTOR * tellingMs, 50)));
  }

  #setAsideIfDamaged(id: string, error: unknown) {
    if (!(error instanceof DamagedRoomError)) return error;
    this.#damaged.add(id);
    log('error', 'room-set-aside', { room: id, message: messageOf(error) });
    return setAside();
  }

  async #catchUp(id: string, cached: Cached): Promise<RoomState | null> {
    const known = cached.copy.room;
    const isWhole =
      known &&
      (await this.#reader.readOn(id, cached.copy, (step) => this.#onChanged({ id, ...step, elsewhere: true })));
    if (isWhole) return cached.copy.room;
    const copy = await this.#reader.open(id);
    [cached.copy, cached.keyList] = [copy, undefined];
    if (!known || !copy.room) return copy.room;
    copy.room = { ...copy.room, wentBack: Date.now() };
    log('warn', 'room-went-back', { from: known.seq, to: copy.room.seq });
    this.#onChanged({ id, room: copy.room });
    return copy.room;
  }

  async #append(id: string, cached: Cached, change: Change) {
    const before = cached.copy.room;
    const entry = { ...change, at: Date.now(), ...(before && before.format < FORMAT && { format: FORMAT }) };
    if (before) checkChangeLimit(before, entry);
    const room = apply(before, entry);
    const [task, text] = [nextTaskOrWarning(room), JSON.stringify(entry)];
    const metadata = { slow: isSlow(room) || undefined, code: room.code };
    if (!(await this.#store.append(id, room.seq - 1, text, task && Math.max(task.at, entry.at), metadata))) return null;
    advance(cached.copy, { room, entry, before }, text);
    const began = performance.now();
    this.#onChanged({ id, room, entry, before });
    cached.tellingMs = performance.now() - began;
    return room;
  }

  #forget(id: string) {
    if (this.#cache.get(id)?.waiting === 0) this.#cache.delete(id);
  }

  /** Does some work on a room, and leaves it in memory only if it was there before. */
  async inPassing(id: string, work: () => Promise<void>) {
    const wasCached = this.#cache.has(id);
    await work();
    if (wasCached) return;
    await this.#cache.get(id)?.queue;
    this.#forget(id);
  }

  forgetIdle() {
    for (const [id, { used }] of this.#cache) if (used + CACHE_MS < Date.now()) this.#forget(id);
  }

  /** Resolves when the work that has begun is done. */
  settled = () => Promise.all(Array.from(this.#cache.values(), ({ queue }) => queue));
}
