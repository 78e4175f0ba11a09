import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { replay } from '@skiptable/engine';
import { joinRoom } from '@skiptable/online';
import { ClassicLevel } from 'classic-level';
import { Redis } from 'ioredis';
import { describe, expect, it } from 'vitest';
import { lacks } from '../../../scripts/programs.js';
import { balance } from '../test/balancer.js';
import { GAMES, kept, pair, playSeat, STORES, storeOf, until, wire } from '../test/players.js';
import { freePort } from '../test/processes.js';
import { diskStore } from './store/disk.ts';
import { redisStore } from './store/redis.ts';

const TABLES = [
  { game: 'skippity' },
  { game: 'skippity', seats: ['human', 'human', 'easy', 'easy'] },
  { game: 'skip-bo', options: { stock: 10 } },
  { game: 'skip-bo', seats: ['human', 'easy', 'human'], options: { stock: 10 } },
];

/** Writes a room under the keys of format 1, without today's code. */
const FORMAT_1 = {
  async disk({ DATA_DIR }, room, entries) {
    const db = new ClassicLevel(DATA_DIR);
    for (const [i, entry] of entries.entries()) await db.put(`entry/${room}/${String(i).padStart(9, '0')}`, entry);
    await db.put(
      `head/${room}`,
      JSON.stringify({ format: 1, length: entries.length, wakeAt: null, touched: Date.now() }),
    );
    await db.close();
  },
  async redis({ REDIS_URL }, room, entries) {
    const redis = new Redis(REDIS_URL);
    await redis.rpush(`skip-table:room:${room}`, ...entries);
    await redis.quit();
  },
};

/** Plays every table to its end, with a disaster while moves are in flight, and checks each acknowledged move. */
async function playThrough(url, disaster) {
  const tables = [];
  for (const table of TABLES) tables.push(await pair(url, table));
  let [count, struck] = [0, null];
  async function playTable(players) {
    const stored = [];
    function onStored(move) {
      stored.push(move);
      if (++count === 25) struck = disaster();
    }
    const [{ record, standing }] = await Promise.all(players.map((room) => playSeat(room, onStored)));
    expect(replay(GAMES[record.game], record).standing).toEqual(standing);
    expect(stored.map(({ number }) => ({ number, move: record.rounds[0].moves[number] }))).toEqual(stored);
  }
  await Promise.all(tables.map(playTable));
  await struck;
  expect(count).toBeGreaterThan(50);
}

it.skipIf(lacks('redis'))('finishes every game when one of two servers on one Redis is killed', async () => {
  const store = await storeOf('redis');
  const [one, two] = await Promise.all([store.serve(), store.serve()]);
  await playThrough(await balance([one.port, two.port]), () => one.kill());
});

it.skipIf(lacks('redis'))('finishes every game when Redis itself is killed and comes back', async () => {
  const store = await storeOf('redis');
  const { url } = await store.serve();
  await playThrough(url, async () => {
    await store.redis.kill();
    await expect.poll(async () => (await fetch(`${url}health`)).status, { timeout: 20_000 }).toBe(503);
    await store.startRedis();
  });
});

it.skipIf(lacks('redis'))('passes a move on to another server, unasked', async () => {
  const store = await storeOf('redis');
  const [one, two] = await Promise.all([store.serve(), store.serve()]);
  const [host] = await pair(one.url);
  const { ask, socket } = await wire(two.url);
  const { news } = await ask('join', { room: host.state.info.id, token: 'a'.repeat(32) });
  const [[told]] = await Promise.all([once(socket, 'news'), host.move('e3-e5')]);
  expect(told).toMatchObject({ seq: news.seq + 1, follows: news.stamp, update: { cause: 'move', legal: [] } });
});

it.skipIf(lacks('redis'))('stores one of two moves that race through two servers', async () => {
  const store = await storeOf('redis');
  const [one, two] = await Promise.all([store.serve(), store.serve()]);
  const [host, guest] = await pair(one.url, {}, two.url);
  const twin = await kept(joinRoom(two.url, host.state.info.id, { token: host.token }));
  const { legal } = host.state.update;
  const results = await Promise.allSettled([host.move(legal[0]), twin.move(legal[1])]);
  const winner = results.findIndex(({ status }) => status === 'fulfilled');
  expect(results[1 - winner].reason.code).toBe('stale');
  expect((await until(guest, ({ update }) => update.number === 1)).update.last.moves).toEqual([legal[winner]]);
});

describe.each(STORES)('on the %s store', (kind) => {
  it('finishes every game when the server is killed and started again', async () => {
    const [store, PORT] = [await storeOf(kind), await freePort()];
    const server = await store.serve({ PORT });
    await playThrough(server.url, () => server.kill().then(() => store.serve({ PORT })));
  });

  it("resumes a turn timer and a bot's turn after a restart, with no move from anybody", async () => {
    const [store, PORT] = [await storeOf(kind), await freePort()];
    const server = await store.serve({ PORT });
    const [host, guest] = await pair(server.url, {
      seats: ['human', 'human', 'easy'],
      turnSeconds: 2,
      options: { first: 1 },
    });
    guest.close();
    await server.kill();
    await store.serve({ PORT });
    const { info, update } = await until(host, (state) => state.update.turn === 0);
    expect([info.seats[1].away, update.last.seat]).toEqual([true, 2]);
  });

  it('adds an entry only at the end of a room, and one of two that race', async () => {
    const { env } = await storeOf(kind);
    const lives = { idleMs: 60_000, slowIdleMs: 60_000 };
    const store = await (kind === 'disk' ? diskStore(env.DATA_DIR, lives) : redisStore(env.REDIS_URL, lives));
    const append = (index, entry) => store.append('room', index, entry, null);
    expect(await Promise.all([append(0, 'a'), append(0, 'b')])).toEqual([true, false]);
    expect([await append(0, 'c'), await append(2, 'd'), await append(1, 'e')]).toEqual([false, false, true]);
    expect(await store.read('room', 0, 10)).toEqual(['a', 'e']);
    await store.close();
  });

  it('opens a room that was stored in format 1', async () => {
    const { room, token, entries, position } = JSON.parse(readFileSync('test-data/room-1.json', 'utf8'));
    const store = await storeOf(kind);
    await FORMAT_1[kind](
      store.env,
      room,
      entries.map((entry) => JSON.stringify(entry)),
    );
    const { state } = await kept(joinRoom((await store.serve()).url, room, { token }));
    expect(state).toMatchObject({
      seat: 0,
      info: { seats: [{ name: 'Ada' }, { name: 'Ben' }] },
      update: { view: position },
    });
  });
});
