import { describe, expect, it } from 'vitest';
import { pass, simulate } from '../test/simulation.js';
import { glanceAt, missedBy } from './room/news.ts';

const DAY = 86_400;

async function dealt(table) {
  const world = await simulate(table);
  await world.deal();
  return world;
}

/** Time passes with no server running, which a simulation gets through at once. */
async function restartAfter(world, seconds) {
  await world.server.stop();
  await pass(seconds);
  world.server = await world.startServer();
}

async function finishTurn(world) {
  for (const seat = world.mover(); world.mover() === seat; ) await world.move();
}

describe('a slow game', () => {
  it('with no clock keeps the seat of somebody who leaves, in the lobby and in play', async () => {
    const world = await simulate({ turnSeconds: 0 });
    await world.ask('leave', 0);
    await world.connect(1);
    await pass(60);
    expect([world.room.host, world.room.seats[0].key]).toEqual([0, 'key 0']);
    await world.ask('start', 1);
    await world.ask('leave', 0);
    await world.connect();
    await restartAfter(world, 20 * DAY);
    await world.join(1);
    await pass(60);
    expect([world.room.number, world.away(), world.left(), world.memory.wakeAt]).toEqual([0, [], null, null]);
  });

  it('is started by a guest only once every seat is taken', async () => {
    const world = await simulate({ turnSeconds: 0, seats: ['human', 'human', 'human'] });
    await expect(world.ask('start', 1)).rejects.toMatchObject({ code: 'not-host' });
  });

  it('has a bot play one turn when the time is up, though nobody is connected, and then waits again', async () => {
    const world = await dealt({ turnSeconds: 3601 });
    await world.connect();
    await pass(world.left() - 1);
    expect(world.room.number).toBe(0);
    await pass(2);
    // Nobody who is still playing waits for the second, so the match is not played out behind their backs.
    expect([world.mover(), world.away(), world.left()]).toEqual([1, [], null]);
    await finishTurn(world);
    expect([world.mover(), world.left() > 3601]).toEqual([0, true]);
  });

  it.each([
    ['its clock', 1000, (left) => left - 1600],
    ['half a day from its end', DAY - 1000, () => DAY / 2 + 10 - 600],
  ])('keeps %s after an outage of %i s', async (_, seconds, expected) => {
    const world = await dealt({ turnSeconds: DAY });
    const left = world.left();
    await restartAfter(world, seconds);
    await pass(600);
    await world.join(1);
    expect(glanceAt('room', world.room, 0).msLeft / 1000).toBeCloseTo(expected(left));
  });

  it('shows each seat what it has missed, from its own side, for a round of turns at most', async () => {
    const world = await dealt({ game: 'skip-bo', people: 3, turnSeconds: 0 });
    const causes = (after) => missedBy(world.room, 0, after).map(({ cause }) => cause);
    expect([causes(undefined), causes(0)]).toEqual([['deal'], ['jump']]);
    for (let turns = 0; turns < 4; turns++) await finishTurn(world);
    const seen = world.room.number;
    for (let turns = 0; turns < 2; turns++) await finishTurn(world);

    const missed = missedBy(world.room, 0, seen);
    expect([missed[0].number, missed.at(-1).number, missed.length]).toEqual([
      seen,
      world.room.number,
      world.room.number - seen + 1,
    ]);
    expect([...new Set(missed.slice(1).map(({ last }) => last.seat))]).toEqual([1, 2]);
    expect(missed.flatMap(({ view }) => view.players.slice(1).flatMap(({ hand }) => hand)).filter(Boolean)).toEqual([]);
    expect([
      ...new Set(
        missedBy(world.room, 0, 0)
          .slice(1)
          .map(({ last }) => last.seat),
      ),
    ]).toEqual([0, 1, 2]);
    expect([0, 1].map((seat) => glanceAt('room', world.room, seat).waits)).toEqual([true, false]);
  });
});

it('counts a match for nobody whose seat a bot played throughout', async () => {
  const world = await dealt({ options: { size: 8 } });
  await world.ask('leave', 1);
  while (!world.room.play.outcome) await (world.mover() === 0 ? world.move() : pass(1));
  expect([world.room.results[0].absent, world.room.seats[1].wins]).toEqual([[1], undefined]);
});

describe('a resignation', () => {
  const score = ({ room }) => room.seats.map(({ wins = 0 }) => wins);

  it('wins the match for the last who is left, once, however the bots play it out', async () => {
    const world = await dealt({ people: 3, options: { size: 8 } });
    await world.ask('resign', 1);
    expect([world.room.results, score(world)]).toEqual([[], [0, 0, 0]]);
    await world.ask('resign', 2);
    await world.ask('resign', 2);
    while (!world.room.play.outcome) await (world.mover() === 0 ? world.move() : pass(1));
    expect([world.room.results.length, score(world), world.room.finished.length]).toEqual([1, [1, 0, 0], 1]);
    await world.ask('next', 0, { number: world.room.number });
    await pass(1);
    expect(world.room.seats.map(({ kind }) => kind)).toEqual(['human', 'medium', 'medium']);
  });

  it('leaves a bot at the table still to be beaten', async () => {
    const world = await dealt({ seats: ['human', 'human', 'easy'] });
    await world.ask('resign', 1);
    expect(world.room.results).toEqual([]);
  });

  it('frees the seat for somebody who asks, whose own matches begin with the first that is undecided', async () => {
    const world = await dealt({});
    await world.ask('resign', 1);
    await world.join(1);
    expect(world.room.seats[1].key).toBeUndefined();
    await world.ask('sit', 2, { name: 'Cy' });
    expect(world.room.seats[1]).toMatchObject({ key: 'key 2', name: 'Cy', since: 2 });
    expect(world.away()).toEqual([]);
    await expect(world.ask('sit', 3)).rejects.toMatchObject({ code: 'seat-taken' });
  });
});
