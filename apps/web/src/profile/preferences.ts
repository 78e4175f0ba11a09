import { entry } from './store/entries.ts';
import { timeAfter } from './store/joins.ts';
import type { Storage } from './store/storage.ts';

/** What an owner has chosen. Each choice is an entry, so two that were made in different places are both kept. */
export function createPreferences(storage: Storage, owner: string) {
  const find = (name: string) => storage.of(owner, 'preference').get(name);
  return {
    get: (name: string): unknown => find(name)?.value ?? undefined,
    set(choices: Readonly<Record<string, unknown>>) {
      const entryOf = ([name, value]: [string, unknown]) =>
        entry(owner, 'preference', name, { at: timeAfter(find(name)?.at), value: value ?? null });
      storage.merge(Object.entries(choices).map(entryOf));
    },
  };
}

export type Preferences = ReturnType<typeof createPreferences>;
