// What the server does when its store is full, damaged or behind.

import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { joinRoom, openRoom } from '@skiptable/online';
import { ClassicLevel } from 'classic-level';
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished } from 'vitest';
import { lacks } from '../../../scripts/programs.js';
import { kept, pair, playSeat, storeOf, until } from '../test/players.js';
import { freePort, MAIN } from '../test/processes.js';

const healthOf = ({ url }) => expect.poll(async () => (await fetch(`${url}health`)).status);
const numbers = (players) => players.map(({ state }) => state.update.number);

function redisOf({ env }) {
  const redis = new Redis(env.REDIS_URL);
  onTestFinished(() => redis.disconnect());
  return redis;
}

async function edit({ env }, work) {
  const db = new ClassicLevel(env.DATA_DIR);
  await work(db);
  await db.close();
}

async function moveOnce(players, pick = 0) {
  const { turn, number } = players[0].state.update;
  await players[turn].move(players[turn].state.update.legal.at(pick));
  await Promise.all(players.map((room) => until(room, ({ update }) => update.number > number)));
}

/** Both have been told of one setback, are at this move, and can finish the game. */
async function expectBackAt(players, number) {
  await Promise.all(players.map((room) => until(room, ({ setbacks }) => setbacks === 1)));
  expect(numbers(players)).toEqual([number, number]);
  const [first, second] = await Promise.all(players.map((room) => playSeat(room)));
  expect([first.record, players[0].state.setbacks]).toEqual([second.record, 1]);
}

/** A limit on the size of files fails a write as a full disk does, and needs no mount. */
const limitFiles = ({ pid }, bytes) => execFileSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);

it.skipIf(lacks('linux'))('keeps every acknowledged move when the disk fills and is freed', async () => {
  const store = await storeOf('disk');
  const server = await store.serve({ METRICS_PORT: '0' });
  const old = await pair(server.url);
  await moveOnce(old);
  limitFiles(server, 1);
  const waiting = moveOnce(old);
  await healthOf(server).toBe(503);
  limitFiles(server, 'unlimited');
  await healthOf(server).toBe(200);
  await waiting;
  // Enough to pass the end of a block of LevelDB's log, which is where the loss begins.
  const tables = [old, await pair(server.url), await pair(server.url), await pair(server.url)];
  await Promise.all(tables.flat().map((room) => playSeat(room)));
  expect(await (await fetch(`http://127.0.0.1:${server.metricsPort}/metrics`)).text()).toMatch(
    /store_errors_total [1-9]/,
  );
  await server.kill();

  const { url } = await store.serve();
  for (const [{ state }] of tables) {
    expect((await kept(joinRoom(url, state.info.id))).state.update.record).toEqual(state.update.record);
  }
});

it.skipIf(lacks('linux'))('notices a host who left the lobby while the disk was full', async () => {
  const server = await (await storeOf('disk')).serve();
  const host = await kept(openRoom(server.url, { game: 'skippity', seats: ['human', 'human'] }));
  const guest = await kept(joinRoom(server.url, host.state.info.id));
  limitFiles(server, 1);
  await healthOf(server).toBe(503);
  host.close();
  await expect.poll(() => server.logged('presence-failed')).not.toEqual([]);
  limitFiles(server, 'unlimited');
  await expect.poll(() => guest.state.deadline).not.toBeNull();
});

it.skipIf(lacks('redis'))(
  'is unhealthy while Redis is at its maxmemory, with nobody playing, and well again by itself',
  async () => {
    const store = await storeOf('redis');
    const [server, redis] = [await store.serve(), redisOf(store)];
    await redis.config('SET', 'maxmemory', 1);
    await healthOf(server).toBe(503);
    await redis.config('SET', 'maxmemory', 0);
    await healthOf(server).toBe(200);
    expect([server.logged('store-down').length, server.logged('store-up').length]).toEqual([1, 1]);
  },
);

describe('a room whose last move is lost', () => {
  it.skipIf(lacks('redis'))(
    'goes back on Redis under a running server, where a move for the lost table does not count',
    async () => {
      const store = await storeOf('redis');
      const players = await pair((await store.serve()).url);
      for (let i = 0; i < 3; i++) await moveOnce(players);
      await redisOf(store).rpop(`skip-table:room:${players[0].state.info.id}`);
      await expect(moveOnce(players)).rejects.toMatchObject({ code: 'stale' });
      await expectBackAt(players, 2);
    },
  );

  it.skipIf(lacks('redis'))('goes back on a second server too, though another move has taken its place', async () => {
    const store = await storeOf('redis');
    const [one, two] = await Promise.all([store.serve(), store.serve()]);
    const players = await pair(one.url, {}, two.url);
    const { info, update } = players[0].state;
    await moveOnce(players);
    await kept(joinRoom(two.url, info.id));
    const other = { type: 'move', move: update.legal.at(-1), at: Date.now() };
    await redisOf(store).lset(`skip-table:room:${info.id}`, -1, JSON.stringify(other));
    await Promise.all(players.map((room) => until(room, ({ update }) => update.last.moves[0] === other.move)));
    await expectBackAt(players, 1);
  });

  it.each([1, 3])('goes back on the disk after a restart, with %i entries missing', async (missing) => {
    const [store, PORT] = [await storeOf('disk'), await freePort()];
    const server = await store.serve({ PORT });
    const players = await pair(server.url);
    for (let i = 0; i < 4; i++) await moveOnce(players);
    await server.kill();
    await edit(store, (db) => db.clear({ gt: 'entry/', lt: 'entry0', reverse: true, limit: missing }));
    await store.serve({ PORT });
    await expectBackAt(players, 4 - missing);
  });
});

it.skipIf(lacks('signals'))('sets aside each damaged room, says so once, and plays the rest', async () => {
  const store = await storeOf('disk');
  const first = await store.serve();
  const damages = [
    (db, id) => db.put(`head/${id}`, '{"format":1,"len'),
    (db, id) => db.put(`head/${id}`, 'null'),
    (db, id) => db.put(`entry/${id}/000000002`, '\0\0\0'),
    (db, id) => db.put(`entry/${id}/000000003`, '{"type":"move","move":"e3-e5"}'),
    (db, id) => db.del(`entry/${id}/000000001`),
  ];
  const [sound, ...ids] = await Promise.all(
    [null, ...damages].map(async () => (await pair(first.url))[0].state.info.id),
  );
  await first.kill();
  await edit(store, (db) => Promise.all(damages.map((damage, i) => damage(db, ids[i]))));

  const server = await store.serve();
  for (const id of [...ids, ...ids]) await expect(joinRoom(server.url, id)).rejects.toMatchObject({ code: 'no-room' });
  expect((await kept(joinRoom(server.url, sound))).state.update.number).toBe(0);
  await kept(openRoom(server.url, { game: 'skippity', seats: ['human', 'easy'] }));
  await server.kill('SIGTERM');
  expect(
    server
      .logged('room-set-aside')
      .map(({ room }) => room)
      .sort(),
  ).toEqual(ids.sort());
  expect(server.logged('store-down')).toEqual([]);
  expect((await store.serve()).logged('room-set-aside')).toEqual([]);
});

describe('a data folder that cannot be used', () => {
  it('is said to be in use only when it is', async () => {
    const store = await storeOf('disk');
    await store.serve();
    await expect(store.serve()).rejects.toThrow(/is in use by another server/);
    writeFileSync(`${store.env.DATA_DIR}.txt`, '');
    await expect(store.serve({ DATA_DIR: `${store.env.DATA_DIR}.txt` })).rejects.toThrow(/is a file/);
  });

  it.skipIf(lacks('linux'))('is said to be read-only', async () => {
    const { env } = await storeOf('disk');
    mkdirSync(env.DATA_DIR);
    chmodSync(env.DATA_DIR, 0o500);
    // Root may write anywhere, until it gives that up.
    const humbly =
      process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
    const [program, ...args] = [...humbly, process.execPath, MAIN];
    const options = {
      env: { ...env, PATH: process.env.PATH, HOST: '127.0.0.1', PORT: '0' },
      stdio: 'pipe',
      timeout: 30_000,
    };
    expect(() => execFileSync(program, args, options)).toThrow(/is read-only for this user/);
  });
});
