import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { dealt, pass, simulate } from '../test/simulation.js';
import { keyOf, logOf, tokenAt } from '../test/stored-rooms.js';
import { apply } from './room/apply.ts';
import { formatSnapshot, parseSnapshot, roomFromSnapshot } from './room/snapshot.ts';

const SHORT = { game: 'skip-bo', options: { stocks: [5, 5], rules: 'open' } };

/** A server that has just started on a log, and a count of the entries that it has read. */
async function coldServer(world, log) {
  await world.server.stop();
  if (log) Object.assign(world.stored(), { entries: [...log.entries], texts: {} });
  const server = await world.startServer();
  const read = vi.spyOn(world.memory, 'read').mockClear();
  world.server = server;
  const entriesRead = () => read.mock.settledResults.reduce((sum, { value }) => sum + (value?.length ?? 0), 0);
  return { rooms: server.rooms, entriesRead };
}

function manyMatches() {
  const log = logOf({ options: { size: 8 } });
  for (let match = 0; match < 60; match++) log.deal().play();
  return log.deal().play(9);
}

it.each([
  ['many matches', manyMatches],
  ['one long round', () => logOf(SHORT).deal().play(3000, { endless: true })],
])('reads a room of %s whole only once, and then opens it from its snapshot', async (_, made) => {
  const [world, log] = [await simulate(), made()];
  const whole = await (await coldServer(world, log)).rooms.read('room');
  await pass(0);
  const { rooms, entriesRead } = await coldServer(world);
  const { play, trail: __, ...rest } = await rooms.read('room');
  expect([log.entries.length > 2500, entriesRead() < 200]).toEqual([true, true]);
  expect([play.state, play.log.played.count]).toEqual([whole.play.state, whole.play.log.played.count]);
  expect({ ...whole, play: 0, trail: 0 }).toEqual({ ...rest, play: 0, trail: 0 });
});

it('keeps the record of every match, though only the latest results, and makes one that is lost again', async () => {
  const [world, log] = [await simulate(), manyMatches()];
  await (await coldServer(world, log)).rooms.read('room');
  await pass(0);
  const { rooms } = await coldServer(world);
  const moves = log.entries.flatMap((text) => JSON.parse(text).move ?? []);
  const [first] = (await rooms.record('room', 1)).rounds;
  expect([first.moves, (await rooms.read('room')).results.length]).toEqual([moves.slice(0, first.moves.length), 50]);
  world.stored().texts = {};
  expect((await rooms.record('room', 1)).rounds).toEqual([first]);
  await expect(rooms.record('room', 61)).rejects.toMatchObject({ code: 'not-finished' });
});

it('plays nothing of a room for a key that it has never heard of, and reads it once', async () => {
  const [world, log] = [await simulate(), manyMatches()];
  // Playing this would set the room aside.
  log.entries.splice(9, 1, '{"type":"move","move":"nonsense"}');
  const { rooms, entriesRead } = await coldServer(world, log);
  for (const key of ['one', 'another']) expect(await rooms.findFor('room', key)).toBeNull();
  expect([entriesRead(), console.log.mock.calls]).toEqual([log.entries.length, []]);
  await rooms.findFor('room', keyOf(tokenAt(0)));
  expect(console.log.mock.calls.join()).toContain('room-set-aside');
});

it.each([
  ['is ahead of the log', ({ entries }) => entries.splice(10)],
  ['is damaged', ({ texts }) => Object.assign(texts, { snapshot: texts.snapshot.slice(0, 99) })],
  ['is of another format', ({ texts }) => Object.assign(texts, { snapshot: '{"format":2,"room":{"seq":1}}' })],
])('passes over a snapshot that %s', async (_, spoil) => {
  const world = await dealt({ options: { size: 8 } });
  await world.playOut();
  await pass(0);
  spoil(world.stored());
  const replayed = world
    .stored()
    .entries.map((text) => JSON.parse(text))
    .reduce(apply, null);
  expect(await (await coldServer(world)).rooms.read('room')).toEqual(replayed);
});

it('takes moves and resignations in a room of more than 200,000 changes', async () => {
  const world = await dealt({});
  const rename = JSON.stringify({ type: 'sit', seat: 1, key: 'key 1', at: Date.now() });
  await coldServer(world, { entries: [...world.stored().entries, ...Array(200_000).fill(rename)] });
  await world.move();
  expect((await world.ask('resign', 1)).results).toMatchObject([{ winners: [0] }]);
});

it('gets the same room from a snapshot as from the log, and changes no result, whatever is asked', async () => {
  const request = fc.constantFrom('leave', 'back', 'join', 'sit', 'resign', 'next', 'next', 'next', 'decline');
  const step = fc.oneof(
    fc.tuple(request, fc.nat(3)),
    fc.constant(['turn']),
    fc.constant(['turn']),
    fc.constant(['wait']),
  );
  const table = fc.constantFrom(
    {},
    { strangers: true },
    { target: 60 },
    { game: 'skippity', options: { size: 8 }, people: 3 },
  );
  let results = 0;
  const property = fc.asyncProperty(table, fc.array(step, { minLength: 30, maxLength: 60 }), async (how, steps) => {
    const world = await dealt({ ...SHORT, ...how });
    for (const [what, seat] of steps) {
      const before = world.room;
      if (what === 'wait') await pass(70);
      else
        await (what === 'turn' ? world.finishTurn() : world.vote(seat, what)).catch(({ code }) =>
          expect(code).toBeTruthy(),
        );
      expect(world.room.results.slice(0, before.results.length)).toEqual(before.results);
      expect(roomFromSnapshot(parseSnapshot(formatSnapshot(world.room, '')))).toEqual(world.room);
    }
    for (const { winners, forfeits = [] } of world.room.results) {
      expect(forfeits.filter(({ seat }) => winners.includes(seat))).toEqual([]);
      results++;
    }
    await world.server.stop();
    vi.clearAllTimers();
  });
  await fc.assert(property, { seed: 26, numRuns: 25 });
  expect(results).toBeGreaterThan(15);
});
