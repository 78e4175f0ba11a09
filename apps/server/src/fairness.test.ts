import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { pass, simulate } from '../test/simulation.js';
import { watchingMs } from './games.ts';

const TURN_MS = 30_000;
const seat = fc.nat(2);
const seconds = fc.constantFrom(0.5, 4, 15, 29, 31, 45, 90);
const step = fc.oneof(
  fc.tuple(fc.constantFrom('join', 'leave', 'back'), seat),
  fc.tuple(fc.constant('move'), seat),
  fc.tuple(fc.constant('wait'), seconds),
  fc.tuple(fc.constantFrom('restart', 'store down', 'network down'), seconds),
);

/** Plays the steps, and returns the times at which each outage ended. */
async function live(world, steps) {
  const recoveries = [];
  for (const [what, value] of steps) {
    if (what === 'wait') await pass(value);
    else if (what === 'join') await world.join(value);
    else if (what === 'leave' || what === 'back') await world.ask(what, value);
    else if (what === 'move') {
      if (!world.room.play.outcome && world.mover() < 3) await world.move();
    } else if (what === 'network down') {
      // With one player left there is no clock to stop, and nothing to make good.
      const hasClock = world.away().length < 2;
      await world.connect();
      await pass(value);
      if (hasClock) recoveries.push(Date.now());
      await world.connect(0, 1, 2);
    } else if (what === 'restart') {
      await world.server.stop();
      await pass(value);
      recoveries.push(Date.now());
      world.server = await world.startServer();
    } else {
      world.memory.down = true;
      await pass(1 + value);
      recoveries.push(Date.now());
      world.memory.down = false;
      await pass(2);
    }
    if (what === 'leave') world.told.at(-1).asked = true;
    await pass(0.01);
  }
  return recoveries;
}

/** Checks a turn that was lost against all that the players were told before it. */
function expectFair({ entry: { at, seat }, before }, earlier, recoveries) {
  expect(before.game.turn(before.play.state)).toBe(seat);
  expect(at, 'the deadline that was shown').toBe(earlier.at(-1).deadline);
  const shown = earlier[earlier.findLastIndex(({ deadline }) => deadline === null) + 1].entry.at;
  expect(at - shown, 'with a clock shown').toBeGreaterThanOrEqual(TURN_MS);
  expect(at - (recoveries.findLast((time) => time <= at) ?? 0), 'since an outage').toBeGreaterThanOrEqual(
    TURN_MS + 10_000,
  );

  const played = earlier.filter(({ entry }) => entry.type === 'move' || entry.type === 'deal');
  const own = played.findLastIndex(({ entry }) => entry.seat === seat && !entry.byBot);
  const watch = (until, { entry, room }) => Math.max(until, entry.at) + watchingMs(room.game.id, room.play.events);
  expect(at - played.slice(Math.max(0, own)).reduce(watch, 0), 'after watching').toBeGreaterThanOrEqual(TURN_MS);
}

it.each(['skippity', 'skip-bo'])(
  'nobody at %s loses a turn without having been shown the whole time, or keeps one for ever',
  async (game) => {
    let lost = 0;
    const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
      const world = await simulate({ game, people: 3, seats: ['human', 'human', 'human', 'easy'], turnSeconds: 30 });
      await world.deal();
      const recoveries = await live(world, steps);
      await pass(400);
      await world.server.stop();
      vi.clearAllTimers();
      for (const [i, told] of world.told.entries()) {
        if (told.entry.type !== 'away' || told.asked) continue;
        expectFair(told, world.told.slice(0, i), recoveries);
        lost++;
      }
      if (!world.room.play.outcome) expect(world.away().length).toBeGreaterThanOrEqual(2);
    });
    await fc.assert(property, { seed: 10, numRuns: 100 });
    expect(lost).toBeGreaterThan(100);
  },
);
