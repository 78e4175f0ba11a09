import { once } from 'node:events';
import { parseRecord, RECORD_LIMITS, replay } from '@skiptable/engine';
import { joinRoom, newToken, openRoom } from '@skiptable/online';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { GAMES, kept, pair, playSeat, storeOf, until, wire } from '../../test/players.js';
import { openStore } from '../../test/processes.js';
import { MOST_MOVES } from '../room/state.ts';

const TWO = { game: 'skip-bo', seats: ['human', 'human'] };
const DEEP = '['.repeat(30_000) + ']'.repeat(30_000);

let [store, server, url] = [];
beforeAll(async () => {
  store = await openStore('disk');
  server = await store.serve({ CONNECTIONS_PER_ADDRESS: '1000', METRICS_PORT: '0' });
  url = server.url;
});
afterAll(() => store.close());

it('gives metrics on a port of their own, and not on the public one', async () => {
  const [host] = await pair(url);
  await kept(joinRoom(url, host.state.info.id));
  await host.move(host.state.update.legal[0]);
  const lines = (await (await fetch(`http://127.0.0.1:${server.metricsPort}/metrics`)).text()).split('\n');
  const wanted = [
    'rooms 1',
    'players 2',
    'watchers 1',
    'move_seconds_count 1',
    'bot_queue{lane="expert"} 0',
    'store_errors_total 0',
    'store_up 1',
  ];
  expect(lines).toEqual(expect.arrayContaining(wanted.map((line) => `skiptable_${line}`)));
  expect((await fetch(`${url}metrics`)).status).toBe(404);
});

it('disconnects a watcher who stops reading and keeps asking, and no watcher who reads', async () => {
  const [host] = await pair(url, TWO);
  const [deaf, hearing] = [await wire(url), await wire(url)];
  for (const { ask } of [deaf, hearing]) await ask('join', { room: host.state.info.id, token: newToken() });
  for (let i = 0; i < 30; i++) await Promise.all(Array.from({ length: 50 }, () => hearing.ask('sync', { seq: 0 })));
  deaf.socket.io.engine.transport.ws.pause();
  function askOn() {
    for (let i = 0; i < 500; i++) deaf.socket.emit('sync', { seq: 0 }, () => {});
    return server.logged('connection-cut').length;
  }
  await expect.poll(askOn).toBe(1);
  deaf.socket.io.engine.transport.ws?.resume();
  await expect.poll(() => [deaf.socket.connected, hearing.socket.connected]).toEqual([false, true]);
});

it('cuts off a connection that sends far more than it may, and keeps its place taken', async () => {
  const small = await (await storeOf('disk')).serve({ REQUESTS_A_SECOND: '2', CONNECTIONS_PER_ADDRESS: '2' });
  const [flooder, other] = [await wire(small.url), await wire(small.url)];
  for (let i = 0; i < 1000; i++) flooder.socket.emit('back', {});
  await once(flooder.socket, 'disconnect');
  expect(await other.ask('back', {})).toMatchObject({ code: 'not-joined' });
  await expect(wire(small.url)).rejects.toMatchObject({ code: 'too-many-connections' });
});

it('tells a crowd of watchers their number in far fewer messages than its square', async () => {
  const [host] = await pair(url);
  const [crowd, began] = [[], performance.now()];
  for (let i = 0; i < 200; i++) {
    crowd.push(await wire(url));
    await crowd.at(-1).ask('join', { room: host.state.info.id, token: newToken() });
  }
  await expect.poll(() => crowd.every(({ frames }) => frames.join().includes('"watchers":200'))).toBe(true);
  const messages = crowd.flatMap(({ frames }) => frames).filter((frame) => frame.includes('"presence"'));
  // The rate is what is bounded, so a slow machine is allowed more. With no bound there would be 20,100.
  expect(messages.length).toBeLessThan(400 + (performance.now() - began) / 4);
});

it('names a guest as heir when the host closes the lobby, and shows the wait', async () => {
  const host = await kept(openRoom(url, TWO));
  const guest = await kept(joinRoom(url, host.state.info.id));
  host.close();
  await until(guest, ({ deadline }) => deadline);
  await kept(joinRoom(url, host.state.info.id, { token: host.token }));
  expect((await until(guest, ({ deadline }) => !deadline)).info.host).toBe(0);
});

it('tidies a name wherever one comes in', async () => {
  const host = await kept(openRoom(url, { ...TWO, seats: Array(3).fill('human') }, { name: 'Ada\u202e' }));
  await kept(joinRoom(url, host.state.info.id, { name: '😀'.repeat(11) }));
  const last = await kept(joinRoom(url, host.state.info.id));
  await last.rename(`Cy\tx${'\u0301'.repeat(1000)}`);
  const { info } = await until(host, ({ info }) => info.seats[2].name);
  expect(info.seats.map(({ name }) => name)).toEqual(['Ada', '😀'.repeat(11), `Cy x${'\u0301'.repeat(4)}`]);
});

it('refuses a request that is nested 30,000 deep as too large, on both sides', async () => {
  const { socket, frames } = await wire(url);
  socket.io.engine.write(`27["configure",{"options":${DEEP}}]`);
  await once(socket.io.engine, 'data');
  expect(frames.at(-1)).toContain('"too-large"');
  await expect(openRoom(url, { ...TWO, options: { stock: JSON.parse(DEEP) } })).rejects.toMatchObject({
    code: 'too-large',
  });
});

it('starts a room from a position, whose cards stay hidden and whose rules outrank the options', async () => {
  const game = GAMES['skip-bo'];
  const { state } = game.setup({ rules: 'open', stock: 10 }, 'chosen');
  const position = game.toPosition(state);
  const open = (table) => openRoom(url, { ...TWO, position, ...table });
  await expect(open({ seats: Array(3).fill('human') })).rejects.toMatchObject({ code: 'bad-option' });
  await expect(open({ position: { ...position, turn: 7 } })).rejects.toMatchObject({ code: 'bad-position' });
  const host = await kept(open({}));
  const guest = await kept(joinRoom(url, host.state.info.id));
  await host.configure({ seats: TWO.seats, options: { rules: 'classic' } });
  await host.start();
  const { info, update } = await until(guest, ({ update }) => update);
  expect([info.fromPosition, info.options.rules, update.view]).toEqual([true, position.rules, game.view(state, 1)]);
  expect(JSON.stringify(info)).not.toContain('hand');
  const [{ record, standing }] = await Promise.all([host, guest].map((room) => playSeat(room)));
  expect(replay(game, parseRecord(JSON.stringify(record))).standing).toEqual(standing);
});

it('holds no more in a match than a record may have', () => {
  expect(MOST_MOVES.match).toBeLessThanOrEqual(RECORD_LIMITS.moves);
});
