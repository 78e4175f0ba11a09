import { endsWithStock, type Line } from './line.ts';

/** The tables that lines have left. A key has no room for the partner's cards, so those choose the set that holds it. */
export class SeenTables {
  private readonly keys = new Map<number, Set<number>>();

  /** Notes a line's table, and says whether it is the first to leave it. */
  isNew(line: Line, key: number): boolean {
    const group = line.theirs * 2 + (endsWithStock(line) ? line.source % 2 : 0);
    const keys = this.keys.get(group) ?? new Set();
    if (keys.size === 0) this.keys.set(group, keys);
    return keys.size < keys.add(key).size;
  }
}
