import { DEVICE, hashOf } from './ids.ts';
import type { Fields } from './kinds.ts';
import { timeAfter } from './store/joins.ts';
import type { Storage } from './store/storage.ts';

/** A bookmark of this table. The table's name is added when it is stored. */
export type Bookmark = Omit<Fields<'bookmark'>, 'table'>;

export const bookmarkId = (table: string, link: string) => hashOf(`${table} ${link}`);

/** Where each embedded table was. Their saves are in the one store, so none is lost with its table. */
export function createBookmarks(storage: Storage, table?: string) {
  const newestFirst = () => [...storage.of(DEVICE, 'bookmark').values()].sort((a, b) => b.at - a.at);

  return {
    at: (link: string) => (table === undefined ? table : storage.of(DEVICE, 'bookmark').get(bookmarkId(table, link))),
    /** Which table played this match last, if any did. */
    holderOf(id: string): 'this' | 'another' | undefined {
      const mark = table === undefined ? undefined : newestFirst().find((other) => other.id === id);
      return mark && (mark.table === table ? 'this' : 'another');
    },
    put(mark: Omit<Bookmark, 'at'>) {
      if (table === undefined) return;
      const at = timeAfter(newestFirst()[0]?.at);
      storage.put(DEVICE, 'bookmark', bookmarkId(table, mark.link), { ...mark, table, at });
    },
  };
}

export type Bookmarks = ReturnType<typeof createBookmarks>;
