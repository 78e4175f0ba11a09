import type { ClassicLevel } from 'classic-level';
import * as v from 'valibot';
import { logError } from '../log.ts';
import type { Write } from './level.ts';
import { HOUR_MS, type Store } from './store.ts';

const ITEM_KEYS = { gt: 'item/', lt: 'item0' } as const;

const STORED = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.number(), text: v.string(), until: v.optional(v.number()) }),
);

/** `null` if it is missing, damaged or has expired. */
function textIn(stored: string | undefined): string | null {
  const { success, output } = v.safeParse(STORED, stored);
  return success && (output.until ?? Infinity) > Date.now() ? output.text : null;
}

/** The embedded store's items. Those that have expired are cleared away once a day. */
export function diskItems(db: ClassicLevel, commit: (writes: readonly Write[]) => Promise<void>) {
  const writing = new Set<string>();

  /** Makes the write if its key still holds `old`, and says whether it did. */
  async function writeIf(old: string | null, write: Write): Promise<boolean> {
    if (writing.has(write.key)) return false;
    writing.add(write.key);
    try {
      if (textIn(await db.get(write.key)) !== old) return false;
      await commit([write]);
      return true;
    } finally {
      writing.delete(write.key);
    }
  }

  async function clearExpired() {
    for await (const [key, stored] of db.iterator(ITEM_KEYS)) {
      if (textIn(stored) === null) await writeIf(null, { type: 'del', key });
    }
  }
  const clearing = setInterval(() => clearExpired().catch(logError('clearing-failed')), 24 * HOUR_MS);

  const items: Pick<Store, 'item' | 'replaceItem'> = {
    item: async (name) => textIn(await db.get(`item/${name}`)),
    replaceItem(name, old, text, lifeMs) {
      const value = JSON.stringify({ format: 1, text, until: lifeMs && Date.now() + lifeMs });
      return writeIf(old, { type: 'put', key: `item/${name}`, value });
    },
  };
  return { ...items, stopClearing: () => clearInterval(clearing) };
}
