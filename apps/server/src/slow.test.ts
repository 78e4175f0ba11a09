import { describe, expect, it } from 'vitest';
import { dealt, pass, simulate } from '../test/simulation.js';
import { glanceAt, missedUpdates } from './room/client-messages.ts';

const DAY = 86_400;

/** Time passes with no server running, which a simulation gets through at once. */
async function restartAfter(world, seconds) {
  await world.server.stop();
  await pass(seconds);
  world.server = await world.startServer();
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
    expect([world.room.number, world.away(), world.left(), world.stored().wakeAt]).toEqual([0, [], null, null]);
  });

  it('is started by a guest only once every seat is taken', async () => {
    const world = await simulate({ turnSeconds: 0, seats: ['human', 'human', 'human'] });
    await expect(world.ask('start', 1)).rejects.toMatchObject({ code: 'not-host' });
  });

  it('keeps a seat for a friend who has not come, whose whole time starts when they do', async () => {
    const world = await dealt({ game: 'skip-bo', people: 1, seats: ['human', 'human'], turnSeconds: DAY });
    await world.finishTurn();
    await restartAfter(world, 5 * DAY);
    await pass(60);
    expect([world.mover(), world.left()]).toEqual([1, null]);
    await world.join(1);
    expect([world.newsFor(1).seat, world.room.seats[1].since, world.left()]).toEqual([1, 1, DAY]);
  });

  it('gives such a seat to a bot when a player says so', async () => {
    const world = await dealt({ people: 1, seats: ['human', 'human'], options: { size: 8 }, turnSeconds: DAY });
    await world.ask('unseat', 0, { seat: 1 });
    await world.playOut();
    const { results, seats } = world.newsFor(0).room;
    expect([seats[1].kind, results[0].skills.map(Boolean), results[0].forfeits]).toEqual([
      'medium',
      [false, true],
      undefined,
    ]);
  });

  it('tells a guest whom the host has removed, and not one who gave the seat up', async () => {
    const world = await simulate({ people: 3, turnSeconds: 0 });
    await world.ask('unseat', 0, { seat: 1 });
    await world.ask('resign', 2);
    await world.join(1);
    expect([1, 2].map((seat) => world.newsFor(seat).departure?.why)).toEqual(['removed', undefined]);
  });

  it('keeps every turn that a bot has played for somebody, marked as such, until they move', async () => {
    const world = await dealt({ turnSeconds: 3601 });
    await world.finishTurn();
    for (let turns = 0; turns < 3; turns++) {
      await world.finishTurn();
      await pass(world.left() + 5);
    }
    await world.join(0);
    const movers = missedUpdates(world.room, 0).map(({ last, standIn }) => (standIn ? 'bot' : last?.seat));
    expect(movers.filter((mover, i) => mover !== movers[i - 1]).slice(-7)).toEqual([0, 1, 'bot', 1, 'bot', 1, 'bot']);
    expect(world.newsFor(0).room.seats[0].missed).toBe(3);
    await world.finishTurn();
    await world.move();
    expect(world.newsFor(0).room.seats[0].missed).toBeUndefined();
  });

  it('has a bot play one turn when the time is up, though nobody is connected, and then waits again', async () => {
    const world = await dealt({ turnSeconds: 3601 });
    await world.connect();
    await pass(world.left() - 1);
    expect(world.room.number).toBe(0);
    await pass(5);
    // Nobody who is still playing waits for the second, so the match is not played out behind their backs.
    expect([world.mover(), world.away(), world.left()]).toEqual([1, [], null]);
    await world.finishTurn();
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
    expect(glanceAt('room', world.room, 'key 0').msLeft / 1000).toBeCloseTo(expected(left));
  });

  it('shows each seat what it has missed, from its own side, for a round of turns at most', async () => {
    const world = await dealt({ game: 'skip-bo', people: 3, turnSeconds: 0 });
    const causes = (after) => missedUpdates(world.room, 0, after).map(({ cause }) => cause);
    expect([causes(undefined), causes(0)]).toEqual([['deal'], ['jump']]);
    for (let turns = 0; turns < 4; turns++) await world.finishTurn();
    const seen = world.room.number;
    for (let turns = 0; turns < 2; turns++) await world.finishTurn();

    const missed = missedUpdates(world.room, 0, seen);
    expect([missed[0].number, missed.at(-1).number, missed.length]).toEqual([
      seen,
      world.room.number,
      world.room.number - seen + 1,
    ]);
    expect([...new Set(missed.slice(1).map(({ last }) => last.seat))]).toEqual([1, 2]);
    expect(missed.flatMap(({ view }) => view.players.slice(1).flatMap(({ hand }) => hand)).filter(Boolean)).toEqual([]);
    expect([
      ...new Set(
        missedUpdates(world.room, 0, 0)
          .slice(1)
          .map(({ last }) => last.seat),
      ),
    ]).toEqual([0, 1, 2]);
    expect([0, 1].map((seat) => glanceAt('room', world.room, `key ${seat}`).waits)).toEqual([true, false]);
  });
});
