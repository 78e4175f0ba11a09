import { describe, expect, it } from 'vitest';
import { dealt, pass, simulate } from '../../test/simulation.js';
import { glanceAt } from './client-messages.ts';

const who = ({ room }) => room.seats.map(({ kind, name }) => name ?? kind);

async function finished(table) {
  const world = await dealt({ options: { size: 8 }, ...table });
  await world.playOut();
  return world;
}

describe.each([
  ['friends', {}],
  ['strangers', { strangers: true }],
  ['a slow game', { turnSeconds: 3601 }],
])('a rematch of %s', (_, table) => {
  it('is dealt when all have asked', async () => {
    const world = await finished(table);
    await world.vote(0);
    await world.vote(1);
    expect([world.room.match, world.room.departures]).toEqual([2, []]);
  });

  it.each([
    ['declines', (world) => world.vote(1, 'decline')],
    ['never answers', (world) => pass(world.left() + 5)],
  ])('is not dealt to one who %s, and goes on with a bot only if that is asked for', async (_, refuse) => {
    const world = await finished(table);
    const { results } = world.room;
    await world.vote(0);
    await refuse(world);
    await pass(4000);
    expect(world.newsFor(0).room).toMatchObject({ match: 1, seats: [{ ready: false }, { declined: true }] });
    expect(glanceAt('room', world.room, 'key 1').waits).toBe(false);
    await world.vote(0);
    expect([world.room.match, who(world)[1], world.room.results]).toEqual([2, 'medium', results]);
    expect(world.newsFor(1).departure).toEqual({
      seat: 1,
      why: 'replaced',
      since: 1,
      until: 1,
      at: expect.any(Number),
    });
  });

  it('can be withdrawn, however often that is sent, without giving up the seat', async () => {
    const world = await finished(table);
    await world.vote(0);
    for (const _ of [1, 2]) await world.vote(0, 'decline', { withdraw: true });
    await world.vote(1);
    expect(world.newsFor(0).room).toMatchObject({ match: 1, seats: [{ ready: false, declined: undefined }, {}] });
  });
});

it('does not take a request for a rematch with a friend as one for a bot', async () => {
  const world = await finished();
  await world.vote(1, 'decline');
  await world.vote(0, 'next', { without: [] });
  expect([world.room.match, world.room.seats[0].ready]).toEqual([1, false]);
  await world.vote(0, 'next', { without: [1] });
  expect(world.room.match).toBe(2);
});

it.each([
  ['goes and comes back', ['leave', 'back']],
  ['changes their mind', ['decline', 'next', 'decline']],
])('lets nobody who %s hold a rematch up again', async (_, requests) => {
  const world = await finished();
  await world.vote(0);
  for (const name of requests) await world.vote(1, name);
  await world.vote(0);
  expect(who(world)).toEqual(['Ada', 'medium']);
});

it('deals a bot in for somebody who has gone home, who can have the seat back for the match after', async () => {
  const world = await finished();
  await world.ask('leave', 1);
  await world.vote(0);
  await world.ask('sit', 1, { name: 'Ben' });
  expect([who(world), world.newsFor(1).reserved]).toEqual([['Ada', 'medium'], 1]);
  await world.playOut();
  await world.vote(0);
  expect([who(world), world.room.seats[1].since]).toEqual([['Ada', 'Ben'], 3]);
  expect(world.room.results.map(({ names }) => names[1])).toEqual(['Ben', null]);
});

describe('a seat that has been given up', () => {
  it('changes hands at once in a game that hides nothing, for somebody who asks', async () => {
    const world = await dealt({});
    await world.ask('resign', 1);
    await world.join(2);
    expect(world.newsFor(2).seat).toBeNull();
    await world.ask('sit', 2, { name: 'Cy' });
    expect([who(world), world.away()]).toEqual([['Ada', 'Cy'], []]);
    await expect(world.ask('sit', 3)).rejects.toMatchObject({ code: 'seat-taken' });
  });

  it('with hidden cards changes hands only at a deal, unless it is released before', async () => {
    const world = await dealt({ game: 'skip-bo', options: { stock: 10 } });
    await world.ask('resign', 0);
    await world.ask('sit', 2);
    await expect(world.ask('sit', 3)).rejects.toMatchObject({ code: 'seat-taken' });
    await world.ask('decline', 2, {});
    await world.ask('sit', 3, { name: 'Di' });
    await world.join(3);
    expect(world.newsFor(3)).toMatchObject({ seat: null, reserved: 0, update: { seat: null, legal: [] } });
    expect(glanceAt('room', world.room, 'key 3')).toMatchObject({ seat: 0, reserved: true, waits: false });
    await world.playOut();
    await world.vote(1);
    expect([who(world), world.newsFor(3).update.seat]).toEqual([['Di', 'Ben'], 0]);
  });
});

it('forgets no resignation because many have sat down and gone since', async () => {
  const world = await dealt({ people: 3 });
  await world.ask('resign', 2);
  for (let guest = 10; guest < 80; guest++) for (const name of ['sit', 'resign']) await world.ask(name, guest);
  await expect(world.ask('sit', 2)).rejects.toMatchObject({ code: 'resigned' });
  expect(world.room.departures).toHaveLength(50);
});

it.each([[['leave', 'back']], [['configure']]])('limits %j, which would fill the store', async (requests) => {
  const world = requests[0] === 'configure' ? await simulate() : await dealt({ options: { first: 1 } });
  async function repeat() {
    for (let i = 0; i < 300; i++) for (const name of requests) await world.ask(name, 0, { seats: ['human', 'human'] });
  }
  await expect(repeat()).rejects.toMatchObject({ code: 'too-fast' });
});

it('lets a name be typed, but not changed without end, and plays on', async () => {
  const world = await dealt({});
  const rename = (i) =>
    world.ask('rename', 1, { name: `Ben ${i}` }).then(
      () => 'ok',
      ({ code }) => code,
    );
  const answers = await Promise.all(Array.from({ length: 400 }, (_, i) => rename(i)));
  expect([answers[150], answers[399]]).toEqual(['ok', 'too-fast']);
  await pass(2);
  expect(await rename('again')).toBe('ok');
  expect((await world.move()).number).toBe(1);
});
