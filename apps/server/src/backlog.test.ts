// Many slow rooms at once, with the real clock on a store in memory.
import { expect, it, onTestFinished, vi } from 'vitest';
import { pass } from '../test/simulation.js';
import { logOf } from '../test/stored-rooms.js';
import { startClock } from './clock.ts';
import { Rooms } from './rooms.ts';
import { withHealthCheck } from './store/health.ts';

const DAY = 86_400;
const COUNT = 2500;

/** `open` counts the rooms that have been read and not yet changed. */
async function serverOn(secondsAgo) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const log = logOf({ turnSeconds: DAY, at: Date.now() - 1000 * secondsAgo }).deal();
  const stored = new Map(
    Array.from({ length: COUNT }, (_, i) => [String(i), { entries: log.entries, wakeAt: log.room.stamp + 1000 * DAY }]),
  );
  const seen = { open: new Set(), mostOpen: 0, fromStart: 0, changes: 0 };
  const store = await withHealthCheck({
    async read(id, from) {
      if (from === 0) seen.fromStart++;
      if (from === 0) seen.mostOpen = Math.max(seen.mostOpen, seen.open.add(id).size);
      return stored.get(id).entries.slice(from);
    },
    async append(id, _, entry, wakeAt) {
      seen.open.delete(id);
      seen.changes++;
      return Boolean(stored.set(id, { entries: [...stored.get(id).entries, entry], wakeAt }));
    },
    due: async (by, most) => [...stored.keys()].filter((id) => stored.get(id).wakeAt <= by).slice(0, most),
    derived: async () => null,
    check: async () => {},
  });
  const awaitTurn = async () => {};
  const rooms = new Rooms(store, awaitTurn, () => {});
  return { rooms, store, seen, clock: startClock({ rooms, store, awaitTurn }) };
}

it('works through all rooms that fell due meanwhile a few at a time, and keeps none in memory', async () => {
  const { rooms, seen } = await serverOn(2 * DAY);
  await pass(2);
  expect([seen.changes, seen.mostOpen <= 8]).toEqual([COUNT, true]);
  await rooms.read('0');
  expect(seen.fromStart).toBe(COUNT + 1);
});

it('touches no slow room that is not due after a freeze, and is healthy at once', async () => {
  const { rooms, store, clock, seen } = await serverOn(DAY - 3600);
  await pass(2);
  for (let i = 0; i < 100; i++) clock.schedule(String(i), await rooms.read(String(i)));
  await pass(2);
  const { changes } = seen;
  vi.setSystemTime(Date.now() + 4000);
  expect([store.upSince(), store.isUp()]).toEqual([null, true]);
  await pass(10);
  expect(seen.changes).toBe(changes);
});
