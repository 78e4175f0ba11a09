import * as v from 'valibot';
import { FORMAT, type Storage } from './storage.ts';

const KEPT = 50;

const BOOKMARK = v.object({
  table: v.string(),
  /** The game that the table's attributes ask for, as a query. */
  link: v.string(),
  /** What it played last: the `id` of a save of a `game`, or a `room`. */
  game: v.optional(v.string()),
  id: v.optional(v.string()),
  room: v.optional(v.string()),
  /** Whether the player was still at it. */
  open: v.boolean(),
  /** When that was, in milliseconds since 1970. */
  time: v.number(),
});

/** A bookmark of this table. The table's name is added when it is stored. */
export type Bookmark = Omit<v.InferOutput<typeof BOOKMARK>, 'table'>;

/** Where each embedded table was, newest last. Their saves are in the one store, so none is lost with its table. */
export function createBookmarks(storage: Storage, table?: string) {
  const slot = storage.slot('tables', v.object({ format: FORMAT, bookmarks: v.array(BOOKMARK) }));
  const all = () => (table === undefined ? [] : (slot.load()?.bookmarks ?? []));
  const at = (link: string) => all().find((mark) => mark.table === table && mark.link === link);

  return {
    at,
    /** Which table played this save last, if any did. */
    holderOf(id: string): 'this' | 'another' | undefined {
      const mark = all().findLast((other) => other.id === id);
      return mark && (mark.table === table ? 'this' : 'another');
    },
    put(mark: Bookmark) {
      if (table === undefined) return;
      const others = all().filter((other) => other.table !== table || other.link !== mark.link);
      slot.save({ format: 1, bookmarks: [...others.slice(1 - KEPT), { table, ...mark }] });
    },
  };
}

export type Bookmarks = ReturnType<typeof createBookmarks>;
