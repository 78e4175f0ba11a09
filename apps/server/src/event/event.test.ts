import { execFileSync } from 'node:child_process';
import { joinEvent, joinRoom, lookUpCode, notify, openEvent, roomOfCode } from '@skiptable/online';
import { Redis } from 'ioredis';
import { expect, it, onTestFinished } from 'vitest';
import { lacks } from '../../../../scripts/programs.js';
import { balance } from '../../test/balancer.js';
import { kept, playSeat, playTurn, STORES, storeOf, until } from '../../test/players.js';
import { MAIN } from '../../test/processes.js';
import { startPushService } from '../../test/push-service.js';

const SMALL = { game: 'skippity', options: { size: 8 }, seats: 2 };

/** A balancer may hand the first try to a server that has been killed. */
const persist = (enter) =>
  enter().catch((error) => (error.code === 'unavailable' ? persist(enter) : Promise.reject(error)));

/** Every fourth table is played to its end. At the others somebody soon resigns, which is quicker. */
async function playTable(room) {
  if (room.state.info.event.table % 4 === 0) return playSeat(room);
  await playTurn(room);
  if (room.state.seat === 1) await room.resign();
  await until(room, ({ info }) => info.results.length > 0);
}

/** Plays at each table that the event gives. Returns the rooms' own results, each with the player's seat. */
async function playEvent(url, player) {
  const played = [];
  for (let round = 1; ; round++) {
    const { room: id } = await until(player, (state) => state.finished || (state.round === round && state.room));
    if (!id) return played;
    const room = await persist(() => joinRoom(url, id, { token: player.token }));
    const { seat } = room.state;
    await playTable(room);
    played.push({ id, seat, ...room.state.info.results[0] });
    room.close();
  }
}

it.skipIf(lacks('redis'))(
  'takes 64 players through three rounds, though one of two servers is killed as it seats the second',
  async () => {
    const store = await storeOf('redis');
    // It dies with the first of the second round's rooms on its way to the store.
    let killed;
    const line = await balance([new URL(store.env.REDIS_URL).port], (sent) => {
      if (sent.includes('"round":2,')) killed ??= doomed.kill();
    });
    const [doomed, survivor] = await Promise.all([
      store.serve({ REDIS_URL: line.replace('http', 'redis') }),
      store.serve(),
    ]);
    const redis = new Redis(store.env.REDIS_URL);
    onTestFinished(() => redis.disconnect());
    const logOf = async (id) => (await redis.lrange(`skip-table:room:${id}`, 0, -1)).map((text) => JSON.parse(text));
    // The organiser's connection is the first, and so goes to the doomed server.
    const url = await balance([doomed.port, survivor.port]);
    const organiser = await kept(openEvent(url, { ...SMALL, rounds: 3 }));
    const { id } = organiser.state;
    const players = await Promise.all(
      Array.from({ length: 64 }, (_, i) => kept(joinEvent(url, id, { name: `P${i}` }))),
    );
    const playing = Promise.all(players.map((player) => playEvent(url, player)));

    for (const round of [1, 2, 3]) {
      await organiser.nextRound();
      expect(Boolean(killed)).toBe(round > 1);
      await until(organiser, (state) => state.round === round && state.phase !== 'playing');
    }

    const played = await playing;
    const points = (results) =>
      results.reduce((sum, { seat, winners }) => sum + winners.includes(seat) / winners.length, 0);
    expect(Object.fromEntries(organiser.state.standings.map((one) => [one.name, [one.played, one.points]]))).toEqual(
      Object.fromEntries(played.map((results, i) => [`P${i}`, [3, points(results)]])),
    );
    const rooms = new Set(played.flat().map((result) => result.id));
    expect([rooms.size, (await redis.keys('skip-table:room:*')).length]).toEqual([96, 1 + 96]);
    expect((await logOf(`event-${id}`)).filter(({ type }) => type === 'result')).toHaveLength(96);
  },
);

it.each(STORES)(
  'on the %s store, finds an event by its code, shares its role, and lets it outlive a room',
  async (kind) => {
    const store = await storeOf(kind);
    const { url, metricsPort } = await store.serve({ METRICS_PORT: '0', ROOM_IDLE_SECONDS: '2' });
    const laptop = await kept(openEvent(url, { ...SMALL, name: 'Thursday', rounds: 2 }));
    const { id, code } = laptop.state;
    expect(await lookUpCode(url, code)).toEqual({ event: id });
    await expect(roomOfCode(url, code)).rejects.toMatchObject({ code: 'no-room' });
    await expect(joinEvent(url, 'nothing')).rejects.toMatchObject({ code: 'no-event' });
    expect((await kept(joinEvent(url, id, { token: laptop.token }))).state).toMatchObject({
      organiser: true,
      player: null,
    });
    const phone = await kept(joinEvent(url, id, { name: 'Ada' }));
    await expect(phone.nextRound()).rejects.toMatchObject({ code: 'not-organiser' });
    await phone.organise(laptop.token);
    await phone.nextRound();
    expect((await laptop.tables(1))[0].seats).toMatchObject([{ name: 'Ada' }, { player: null }]);
    const metrics = (await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text()).split('\n');
    const wanted = ['events 1', 'event_followers 3', 'event_changes_total{type="seat"} 1'];
    expect(metrics).toEqual(expect.arrayContaining(wanted.map((line) => `skiptable_${line}`)));

    await expect.poll(() => phone.nextRound().then(() => phone.state.round), { interval: 300 }).toBe(2);
    expect((await laptop.tables(1))[0].ending).toBe('void');
  },
);

it('pushes a league’s table to a player who is away, also from a backup, and then lets the event expire', async () => {
  const [store, service] = [await storeOf('disk'), await startPushService()];
  onTestFinished(service.close);
  const [first, device, file] = [
    await store.serve({ PUSH_HOSTS: service.host }),
    service.subscribe(),
    `${store.env.DATA_DIR}.gz`,
  ];
  const { token, state } = await kept(openEvent(first.url, { ...SMALL, rounds: 2, turnSeconds: 86_400 }));
  const ada = await kept(joinEvent(first.url, state.id, { name: 'Ada' }));
  await notify(first.url, { event: state.id, token: ada.token }, device.subscription, {
    words: { seated: 'Dein Tisch' },
  });
  const command = (name, DATA_DIR) => String(execFileSync(process.execPath, [MAIN, name, file], { env: { DATA_DIR } }));
  expect(command('backup', store.env.DATA_DIR)).toMatch('Rooms backed up: 0, and events: 1,');

  const DATA_DIR = `${store.env.DATA_DIR}-restored`;
  command('restore', DATA_DIR);
  const { url, port, kill } = await store.serve({ DATA_DIR, PUSH_HOSTS: service.host });
  const organiser = await kept(joinEvent(url, state.id, { token }));
  await organiser.nextRound();
  await expect
    .poll(() => device.got)
    .toMatchObject([{ kind: 'seated', title: 'Dein Tisch', room: organiser.state.tables[0].room }]);
  // What is asked during an outage counts in its order.
  const back = await kept(joinEvent(url, state.id, { token: ada.token }));
  await kill();
  await until(back, ({ online }) => !online);
  const leaving = back.leave();
  await new Promise((resolve) => setTimeout(resolve, 250));
  const joining = back.join('Ada B');
  const again = await store.serve({ DATA_DIR, PORT: port });
  await Promise.all([leaving, joining]);
  expect(back.state).toMatchObject({ status: 'playing', room: organiser.state.tables[0].room });
  await again.kill();

  const brief = await store.serve({ DATA_DIR, EVENT_IDLE_SECONDS: '1' });
  await expect.poll(() => lookUpCode(brief.url, state.code).catch(({ code }) => code)).toBe('no-room');
  await kept(joinRoom(brief.url, organiser.state.tables[0].room));
});
