import * as v from 'valibot';
import type { Store, StoreListener } from '../platform.ts';

const TEXT = v.object({ format: v.literal(1), items: v.record(v.string(), v.string()) });

/** Throws for a format that this release does not know. */
const itemsIn = (text: string) => (text ? Object.entries(v.parse(TEXT, JSON.parse(text)).items) : []);

/** After this long without the portal's text, the player is told that nothing is being saved. */
const OVERDUE_MS = 30_000;

/**
 * A store for a portal that keeps one text for the whole game. Nothing is sent before that text has been read,
 * and if it cannot be read nothing is ever sent, so that it is not lost.
 */
export function oneTextStore() {
  let items = new Map<string, string>();
  let send: ((text: string) => Promise<void>) | undefined;
  let [broken, queued, sending] = [false, false, Promise.resolve()];
  let listener: StoreListener | undefined;
  const onFailure = () => listener?.failed();

  // One save at a time, in order, and always of the latest items.
  function flush() {
    if (queued || !send) return;
    queued = true;
    sending = sending
      .then(() => {
        queued = false;
        return send?.(JSON.stringify({ format: 1, items: Object.fromEntries(items) }));
      })
      // The next change sends everything again.
      .catch(onFailure);
  }

  const store: Store = {
    keys: () => [...items.keys()],
    get: (key) => items.get(key) ?? null,
    set(key, text) {
      if (broken) throw new Error('The portal cannot save');
      items.set(key, text);
      flush();
    },
    remove(key) {
      if (items.delete(key)) flush();
    },
    watch(given) {
      listener = given;
    },
  };

  async function attach(load: () => Promise<string>, save: (text: string) => Promise<void>) {
    const overdue = setTimeout(onFailure, OVERDUE_MS);
    try {
      const stored = new Map(itemsIn(await load()));
      [items, send] = [stored, save];
      listener?.replaced();
    } catch {
      broken = true;
      if (items.size > 0) onFailure();
    }
    clearTimeout(overdue);
  }

  return { store, attach };
}
