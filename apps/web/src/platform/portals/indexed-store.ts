import type { Store } from '../platform.ts';

const INDEX = 'keys';

interface Data {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

/** A store for a portal that keeps texts by key, and cannot list the keys. So one more text lists them, a line each. */
export function indexedStore(data: Data): Store {
  const keys = () => (data.getItem(INDEX) ?? '').split('\n').filter(Boolean);
  const list = (all: readonly string[]) => data.setItem(INDEX, all.join('\n'));
  return {
    keys,
    get: (key) => data.getItem(key) ?? null,
    set(key, text) {
      // The list first, so that nothing is stored where it would not be found.
      const known = keys();
      if (!known.includes(key)) list([...known, key]);
      data.setItem(key, text);
    },
    remove(key) {
      data.removeItem(key);
      list(keys().filter((other) => other !== key));
    },
  };
}
