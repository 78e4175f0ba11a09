// The platform's store as texts, with calls that never throw.
import type { Store } from '../../platform/platform.ts';

export type StorageTrouble = 'cannotSave' | 'full' | 'saveFailed' | 'unreadable';

/** Each kind of trouble is told once. */
export function createTexts(store: Store, onTrouble: (trouble: StorageTrouble) => void) {
  const told = new Set<StorageTrouble>();

  function tell(trouble: StorageTrouble) {
    // Afterwards, since the profile is read while the app is still being made.
    if (!told.has(trouble)) queueMicrotask(() => onTrouble(trouble));
    told.add(trouble);
  }

  function attempt<T>(call: () => T, otherwise: T): T {
    try {
      return call();
    } catch {
      tell('cannotSave');
      return otherwise;
    }
  }

  return {
    tell,
    keys: () => attempt(() => store.keys(), []),
    get: (key: string) => attempt(() => store.get(key) || null, null),
    remove: (key: string) => attempt(() => store.remove(key), undefined),
    /** Says whether the store has taken it. While that is full, it tries again for as long as `makeRoom` can. */
    set(key: string, text: string, makeRoom = () => false): boolean {
      return attempt(() => {
        for (;;) {
          try {
            store.set(key, text);
            return true;
          } catch (error) {
            if (!(error instanceof Error && error.name === 'QuotaExceededError')) throw error;
            if (!makeRoom()) return false;
          }
        }
      }, false);
    },
    /** Whether the store has refused for any other reason than being full. */
    isForbidden: () => told.has('cannotSave'),
  };
}

export type Texts = ReturnType<typeof createTexts>;
