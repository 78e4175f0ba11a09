/** Where rooms live. A room is a list of entries that only grows; the store does not read them. */
export interface Store {
  /**
   * Adds an entry, if the room has exactly `index` entries, and says whether it did. It resolves only once the entry
   * is stored. With it go the time at which the room next needs attention, and a fresh lease of life.
   */
  append(room: string, index: number, entry: string, wakeAt: number | null): Promise<boolean>;
  /** The entries from `from` on, or `null` if there is no such room. Throws `Damage` if they cannot be read. */
  read(room: string, from: number): Promise<string[] | null>;
  /** Rooms whose time for attention is `by` or earlier. */
  due(by: number): Promise<string[]>;
  /** Counts a new room for an address, and returns how many it has opened in this hour. */
  countRoom(address: string): Promise<number>;
  /** Rejects unless the store can be written to. It first mends what a failure has left broken. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** One room cannot be read, though the store works. */
export class Damage extends Error {}

export const HOUR_MS = 3_600_000;
