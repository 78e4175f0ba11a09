import { createHash } from 'node:crypto';
import { findRoom, newToken } from '@skiptable/online';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { lacks } from '../../../../scripts/programs.js';
import { balance } from '../../test/balancer.js';
import { kept, STORES, storeOf, until, wire } from '../../test/players.js';
import { openStore } from '../../test/processes.js';

const idOf = (room) => room.state.info.id;

describe.each(STORES)('on the %s store', (kind) => {
  let [store, url] = [];
  beforeAll(async () => {
    store = await openStore(kind);
    ({ url } = await store.serve());
  });
  afterAll(() => store.close());

  it('seats two strangers at a table that has started, with none of their own text', async () => {
    const guests = [{ name: 'Ada', face: 'rude-word' }, { face: 'dog' }];
    const [one, other] = await Promise.all(guests.map((guest) => kept(findRoom(url, { game: 'skip-bo' }, guest))));
    expect([idOf(other), one.state.seat + other.state.seat]).toEqual([idOf(one), 1]);
    await one.rename('Ada', 'rude-word');
    const { info, update } = one.state;
    expect(info).toMatchObject({ match: 1, strangers: true, turnSeconds: 60, options: { stock: 15 } });
    expect([info.code, update.view.players[update.turn].hand.length]).toEqual([undefined, 5]);
    expect(JSON.stringify(info)).not.toMatch(/Ada|rude/);
    expect([new Set(info.seats.map(({ name }) => name)).size, info.seats[other.state.seat].face]).toEqual([2, 'dog']);
  });

  it('gives one token one seat, and passes over somebody who has stopped', async () => {
    const gone = await wire(url);
    await gone.ask('seek', { token: newToken(), game: 'skippity' });
    gone.socket.close();
    const token = newToken();
    const rooms = await Promise.all(
      [token, token, newToken()].map((own) => kept(findRoom(url, { game: 'skippity' }, { token: own }))),
    );
    expect(new Set(rooms.map(idOf)).size).toBe(1);
    expect(rooms.map(({ state }) => state.seat === rooms[0].state.seat)).toEqual([true, true, false]);
  });

  it('pairs two beside one who keeps asking and never accepts', async () => {
    const [{ ask, socket }, idler] = [await wire(url), { token: newToken(), game: 'skippity' }];
    await ask('seek', idler);
    const asking = setInterval(() => ask('seek', idler).catch(() => {}), 40);
    const rooms = await Promise.all([0, 1].map(() => kept(findRoom(url, { game: 'skippity' }))));
    clearInterval(asking);
    socket.close();
    expect(idOf(rooms[0])).toBe(idOf(rooms[1]));
  });

  it('goes on looking if the other has stopped before the seat was heard of', async () => {
    const [one, other] = [await wire(url), await wire(url)];
    const [a, b] = [0, 1].map(() => ({ token: newToken(), game: 'skip-bo' }));
    await one.ask('seek', a);
    const { offer } = await other.ask('seek', b);
    await other.ask('seek', { ...b, offer });
    await one.ask('seek', a);
    await one.ask('seek', { ...a, offer });
    await one.ask('seek', { ...a, offer, stop: true });
    await other.ask('seek', { ...b, offer });
    expect(await other.ask('seek', { ...b, offer })).toEqual({ ok: true });
    await other.ask('seek', { ...b, stop: true });
  });

  it('tells of a resignation if the other stops in the very moment of pairing', async () => {
    const [{ ask }, seeker] = [await wire(url), { token: newToken(), game: 'skip-bo' }];
    await ask('seek', seeker);
    const finding = kept(findRoom(url, { game: 'skip-bo' }));
    let [answer, offer] = [{}];
    while (!answer.news) {
      answer = await ask('seek', { ...seeker, offer });
      offer = answer.offer ?? offer;
    }
    const room = await finding;
    await ask('seek', { ...seeker, offer, stop: true });
    expect((await until(room, ({ info }) => info.results.length)).info.results[0].winners).toEqual([room.state.seat]);
  });
});

it('ends a search at its signal, and refuses by name a wrong game and too many searches', async () => {
  const { url } = await (await storeOf('disk')).serve({ SEARCHES_AN_HOUR: '1' });
  await expect(findRoom(url, { game: 'chess' })).rejects.toMatchObject({ code: 'bad-option' });
  await expect(findRoom(url, { game: 'skippity', signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
  await (await wire(url)).ask('seek', { token: newToken(), game: 'skippity' });
  await expect(findRoom(url, { game: 'skippity' })).rejects.toMatchObject({ code: 'too-many-searches' });
});

it.skipIf(lacks('redis'))('pairs each of 200 seekers once, over two servers of which one is killed', async () => {
  const store = await storeOf('redis');
  const [doomed, survivor] = await Promise.all([0, 1].map(() => store.serve({ CONNECTIONS_PER_ADDRESS: '1000' })));
  const url = await balance([doomed.port, survivor.port]);
  // This one waits on the server that dies, and never comes back.
  const [gone, lost] = [await wire(doomed.url), { token: newToken(), game: 'skip-bo' }];
  let [seated, killed] = [0, null];

  async function strike() {
    await gone.ask('seek', lost);
    await doomed.kill();
    const waiting = 200 - seated;
    return { waiting, late: await Promise.all([0, 1].map(() => kept(findRoom(survivor.url, { game: 'skip-bo' })))) };
  }

  async function seek(token) {
    const room = await kept(findRoom(url, { game: 'skippity' }, { token })).catch((error) => {
      // Its very first connection was led to the dead server.
      if (!/cannot be reached/.test(error.message)) throw error;
    });
    if (!room) return seek(token);
    if (++seated === 20) killed = strike();
    return room;
  }

  const arrival = (i) => new Promise((resolve) => setTimeout(resolve, i * 15));
  const rooms = await Promise.all(Array.from({ length: 200 }, (_, i) => arrival(i).then(() => seek(newToken()))));
  const { waiting, late } = await killed;
  expect(waiting).toBeGreaterThan(0);
  expect(new Set(rooms.map(idOf)).size).toBe(100);
  expect(new Set(rooms.map((room) => `${idOf(room)} ${room.state.seat}`)).size).toBe(200);
  expect(idOf(late[0])).toBe(idOf(late[1]));

  // The store has no room beside those, so nobody is waited for in one that they were never told of.
  const redis = new Redis(store.env.REDIS_URL);
  onTestFinished(() => redis.disconnect());
  const openings = await Promise.all((await redis.keys('skip-table:room:*')).map((key) => redis.lindex(key, 0)));
  const keyOf = ({ token }) => createHash('sha256').update(`seat ${token}`).digest('hex');
  const stored = openings.flatMap((text) => JSON.parse(text).strangers.map(({ key }) => key));
  expect(stored.sort()).toEqual([...rooms, ...late].map(keyOf).sort());
});
