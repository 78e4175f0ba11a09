import { HOUR_MS, type Store } from './store.ts';

/** The part of a store that one server can keep in its memory, since a restart may forget it. */
export function inMemory(): Pick<Store, 'count' | 'queue' | 'replaceQueue'> {
  let hour = { since: 0, counts: new Map<string, number>() };
  const queues = new Map<string, string>();

  return {
    async count(what, address, by = 1) {
      if (Date.now() - hour.since > HOUR_MS) hour = { since: Date.now(), counts: new Map() };
      const key = `${what} ${address}`;
      const count = (hour.counts.get(key) ?? 0) + by;
      hour.counts.set(key, count);
      return count;
    },
    queue: async (game) => queues.get(game) ?? '',
    async replaceQueue(game, old, text) {
      if ((queues.get(game) ?? '') !== old) return false;
      queues.set(game, text);
      return true;
    },
  };
}
