import type { Store } from '../platform.ts';

function itemsIn(text: string): [string, string][] {
  if (!text) return [];
  const { format, items }: { format?: unknown; items?: unknown } = JSON.parse(text);
  if (format !== 1 || typeof items !== 'object' || !items) throw new Error('Not a format that this release knows');
  return Object.entries(items).map(([key, item]) => [key, String(item)]);
}

/**
 * A store for a portal that keeps one text for the whole game. Nothing is sent before that text has been read,
 * and if it cannot be read nothing is ever sent, so that it is not lost.
 */
export function oneTextStore() {
  let items = new Map<string, string>();
  let send: ((text: string) => Promise<void>) | undefined;
  let [broken, queued, sending] = [false, false, Promise.resolve()];
  let onChange = () => {};

  // One save at a time, in order, and always of the latest items.
  function flush() {
    if (queued || !send) return;
    queued = true;
    sending = sending
      .then(() => {
        queued = false;
        return send?.(JSON.stringify({ format: 1, items: Object.fromEntries(items) }));
      })
      .catch(() => {
        // The next move sends everything again.
      });
  }

  const store: Store = {
    get: (key) => items.get(key) ?? null,
    set(key, text) {
      if (broken) throw new Error('The portal cannot save');
      items.set(key, text);
      flush();
    },
    watch(listener) {
      onChange = listener;
    },
  };

  async function attach(load: () => Promise<string>, save: (text: string) => Promise<void>) {
    try {
      const early = items;
      items = new Map([...itemsIn(await load()), ...early]);
      send = save;
      if (early.size > 0) flush();
      onChange();
    } catch {
      broken = true;
    }
  }

  return { store, attach };
}
