import { expect, it } from 'vitest';
import { dealt, pass, simulate } from '../test/simulation.js';

const UNSET = { turnSeconds: undefined };

it('has no clock unless the host sets one, and is still a live game', async () => {
  const world = await dealt({ ...UNSET, seats: ['human', 'human', 'human'] });
  await pass(600);
  expect(world.newsFor(0)).toMatchObject({
    msLeft: null,
    update: { number: 0 },
    room: { turnSeconds: 0, slow: undefined },
  });
  expect(world.room.seats[2].kind).toBe('medium');
  await world.ask('leave', 0);
  await pass(1);
  expect(world.mover()).toBe(1);
});

it('gives the mover the whole of a clock that is set in mid-match, and can take it away again', async () => {
  const world = await dealt({ ...UNSET, game: 'skip-bo', options: { stock: 10, first: 1 } });
  await pass(600);
  await expect(world.ask('configure', 1, { turnSeconds: 300 })).rejects.toMatchObject({ code: 'not-host' });
  await world.ask('configure', 0, { seats: ['human', 'human'], options: { stock: 10 }, turnSeconds: 30 });
  await pass(29);
  await world.ask('configure', 0, { turnSeconds: null });
  await pass(100);
  await world.ask('configure', 0, { turnSeconds: 30 });
  await pass(29);
  expect(world.away()).toEqual([]);
  await pass(2);
  expect(world.away()).toEqual([1]);
});

it.each([{ seats: ['human', 'easy'] }, { options: { size: 8 } }, { game: 'skip-bo' }])(
  'changes nothing else in mid-match, such as %j',
  async (other) => {
    const world = await dealt(UNSET);
    const asked = world.ask('configure', 0, { seats: ['human', 'human'], turnSeconds: 30, ...other });
    await expect(asked).rejects.toMatchObject({ code: 'started' });
  },
);

it('lets a guest start a clock against a host who has gone, but not change it', async () => {
  const world = await dealt(UNSET);
  await world.connect(1);
  await world.ask('configure', 1, { turnSeconds: 60 });
  await expect(world.ask('configure', 1, { turnSeconds: 1 })).rejects.toMatchObject({ code: 'not-host' });
  await pass(70);
  expect(world.away()).toEqual([0]);
});

it('hands a lobby over when its host has gone, though there is no clock', async () => {
  const world = await simulate(UNSET);
  await world.connect(1);
  await pass(45);
  expect(world.room.host).toBe(1);
});
