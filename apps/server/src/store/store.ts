const EVENT_PREFIX = 'event-';

/** An event is a log like a room's, under a name that no room has. */
export const logOfEvent = (event: string) => EVENT_PREFIX + event;

/** The event whose log this is, or `null` if it is a room's. */
export const eventOfLog = (log: string) => (log.startsWith(EVENT_PREFIX) ? log.slice(EVENT_PREFIX.length) : null);

/** What the store must know of a room: a slow one expires later, and its code expires with it. */
interface RoomMetadata {
  readonly slow?: boolean | undefined;
  readonly code?: string | undefined;
}

/** How long a room, a slow room and an event live after their last change, in milliseconds. */
export interface Lifetimes {
  readonly idleMs: number;
  readonly slowIdleMs: number;
  readonly eventIdleMs: number;
}

export function lifetimeOf(log: string, slow: boolean | undefined, lifetimes: Lifetimes): number {
  if (eventOfLog(log) !== null) return lifetimes.eventIdleMs;
  return slow ? lifetimes.slowIdleMs : lifetimes.idleMs;
}

/** New rooms and events, events' tables, wrong codes, and searches for a quick match. */
export type HourlyCount = 'opened' | 'seated' | 'guessed' | 'sought';

/** Where rooms and events live. Each is a list of entries that only grows; the store does not read them. */
export interface Store {
  /**
   * Adds an entry, if the room has exactly `index` entries, and says whether it did. It resolves only once the entry
   * is stored. It also stores when the room's next task is due, and puts off the room's expiry.
   */
  append(room: string, index: number, entry: string, wakeAt: number | null, metadata?: RoomMetadata): Promise<boolean>;
  /** Up to `most` entries from `from` on, or `null` if there is no such room. Throws `DamagedRoomError` if they cannot be read. */
  read(room: string, from: number, most: number): Promise<string[] | null>;
  /** Keeps some texts that were made from a room's entries, by name, all or none. They go when the room does. */
  keepDerived(room: string, texts: Readonly<Record<string, string>>): Promise<void>;
  derived(room: string, name: string): Promise<string | null>;
  /** Up to `most` rooms whose time for attention is `by` or earlier, the earliest first. */
  due(by: number, most: number): Promise<string[]>;
  /** The living room that has this code. */
  roomOf(code: string): Promise<string | null>;
  /** Counts more of something for an address, or with `by` below 0 takes some back. Returns how many this hour has had. */
  count(what: HourlyCount, address: string, by?: number): Promise<number>;
  /** Who is looking for a quick match of a game, as `replaceQueue` left it; `''` at first. It need not outlast a restart. */
  queue(game: string): Promise<string>;
  /** A compare-and-set, which says whether the queue was still `old`. */
  replaceQueue(game: string, old: string, text: string): Promise<boolean>;
  /** A text that belongs to no room, such as the keys for Web Push, or `null` if there is none. */
  item(name: string): Promise<string | null>;
  /** A compare-and-set, which says whether the item was still `old`. It then lives for `lifeMs`, or else for good. */
  replaceItem(name: string, old: string | null, text: string, lifeMs?: number): Promise<boolean>;
  /** Rejects unless the store can be written to. It first mends what a failure has left broken. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** One room cannot be read, though the store works. */
export class DamagedRoomError extends Error {}

export const HOUR_MS = 3_600_000;
