/** A slow room has a longer life, and a room's code lasts as long as it does. */
export interface Lease {
  readonly slow?: boolean | undefined;
  readonly code?: string | undefined;
}

/** How long a room lives after its last change, in milliseconds. */
export interface Lives {
  readonly idleMs: number;
  readonly slowIdleMs: number;
}

/** New rooms, wrong codes, and searches for a quick match. */
export type Counted = 'opened' | 'guessed' | 'sought';

/** Where rooms live. A room is a list of entries that only grows; the store does not read them. */
export interface Store {
  /**
   * Adds an entry, if the room has exactly `index` entries, and says whether it did. It resolves only once the entry
   * is stored. With it go the time at which the room next needs attention, and a fresh lease of life.
   */
  append(room: string, index: number, entry: string, wakeAt: number | null, lease?: Lease): Promise<boolean>;
  /** Up to `most` entries from `from` on, or `null` if there is no such room. Throws `Damage` if they cannot be read. */
  read(room: string, from: number, most: number): Promise<string[] | null>;
  /** Keeps some texts that were made from a room's entries, by name, all or none. They go when the room does. */
  keepDerived(room: string, texts: Readonly<Record<string, string>>): Promise<void>;
  derived(room: string, name: string): Promise<string | null>;
  /** Up to `most` rooms whose time for attention is `by` or earlier, the earliest first. */
  due(by: number, most: number): Promise<string[]>;
  /** The living room that has this code. */
  roomOf(code: string): Promise<string | null>;
  /** Counts one more of something for an address, or with `by` -1 takes one back. Returns how many this hour has had. */
  count(what: Counted, address: string, by?: 1 | -1): Promise<number>;
  /** Who is looking for a quick match of a game, as `replaceQueue` left it; `''` at first. It need not outlast a restart. */
  queue(game: string): Promise<string>;
  /** A compare-and-set, which says whether the queue was still `old`. */
  replaceQueue(game: string, old: string, text: string): Promise<boolean>;
  /** Rejects unless the store can be written to. It first mends what a failure has left broken. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** One room cannot be read, though the store works. */
export class Damage extends Error {}

export const HOUR_MS = 3_600_000;
