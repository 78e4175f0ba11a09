const SLOTS = 1 << 16;

/** The depth of a value that rests on finished games alone. */
export const SOLVED = 127;

/** What a search has learnt about the tables that it has met: a transposition table. */
export class TranspositionTable {
  readonly depth = new Int8Array(SLOTS);
  /** The bounds of the table's value. */
  readonly least = new Float64Array(SLOTS);
  readonly most = new Float64Array(SLOTS);
  /** The best turn's place in the table's list. */
  readonly favourite = new Int16Array(SLOTS);
  private readonly keys = new Float64Array(SLOTS);

  /** The slot that holds a table, or -1. */
  find(key: number): number {
    const slot = key & (SLOTS - 2);
    return this.keys[slot] === key ? slot : this.keys[slot + 1] === key ? slot + 1 : -1;
  }

  /** Of a table's two slots, the first keeps the deepest search and the second the latest. */
  keep(key: number, depth: number, least: number, most: number, favourite: number) {
    let slot = key & (SLOTS - 2);
    if (this.keys[slot] !== key && this.depth[slot] > depth) slot++;
    this.keys[slot] = key;
    this.depth[slot] = depth;
    this.least[slot] = least;
    this.most[slot] = most;
    this.favourite[slot] = favourite;
  }
}
