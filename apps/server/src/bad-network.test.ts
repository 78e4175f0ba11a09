// The client on a bad network.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { joinRoom, openRoom } from '@skiptable/online';
import { expect, it, onTestFinished, vi } from 'vitest';
import { kept, pair, storeOf, until } from '../test/players.js';

/** A line to a server that can be cut, and on which the next connection can be made to hang. */
async function lineTo({ port }) {
  const line = { sockets: [], hung: [], hangNext: false };
  const relay = createServer((client) => {
    client.on('error', () => {});
    if (line.down) return client.destroy();
    if (line.hangNext) {
      line.hangNext = false;
      return line.hung.push(client.resume());
    }
    const server = connect(port, '127.0.0.1').on('error', () => {});
    client.pipe(server).pipe(client);
    line.sockets.push(client, server);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  const cut = () => line.sockets.splice(0).map((socket) => socket.destroy());
  return Object.assign(line, { cut, url: `http://127.0.0.1:${relay.address().port}` });
}

it('counts the move of a device that wakes and moves at once', async () => {
  const server = await (await storeOf('disk')).serve();
  const [host, guest] = await pair(server.url);
  // Asleep, its timers stood still while the time went on.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await host.move(host.state.update.legal[0]);
  expect((await until(guest, ({ update }) => update.number === 1)).update.last.seat).toBe(0);
});

it('hangs up an attempt to connect that hangs, and gets through with the next', async () => {
  const server = await (await storeOf('disk')).serve();
  const line = await lineTo(server);
  const [host] = await pair(line.url, {}, server.url);
  line.hangNext = true;
  line.cut();
  await until(host, ({ online }) => !online);
  await until(host, ({ online }) => online);
  await expect.poll(() => line.hung.map(({ closed }) => closed), { timeout: 5000 }).toEqual([true]);
});

it('sends requests in their order, though none waits for an answer', async () => {
  const server = await (await storeOf('disk')).serve();
  const host = await kept(openRoom(server.url, { game: 'skippity', seats: ['human', 'human'] }));
  const guest = await kept(joinRoom(server.url, host.state.info.id));
  await Promise.all([host.rename('Ada'), host.start(), host.leave()]);
  const { info } = await until(guest, (state) => state.info.seats[0].away);
  expect([info.match, info.seats[0].name]).toEqual([1, 'Ada']);
});

it('brings a guest back with their name and face, if the host freed the seat meanwhile', async () => {
  const server = await (await storeOf('disk')).serve();
  const line = await lineTo(server);
  const host = await kept(openRoom(server.url, { game: 'skippity', seats: ['human', 'human'] }));
  const guest = await kept(joinRoom(line.url, host.state.info.id, { name: 'Ben', face: 'dog' }));
  line.down = true;
  line.cut();
  await host.unseat(1);
  line.down = false;
  expect((await until(host, ({ info }) => !info.seats[1].free)).info.seats[1]).toMatchObject({
    name: 'Ben',
    face: 'dog',
  });

  // What piles up on a dead line is told of, and arrives in its order.
  line.down = true;
  line.cut();
  const renamed = ['B', 'Benj', 'Benjamin'].map((name) => guest.rename(name));
  await until(guest, ({ overdue }) => overdue === 'rename');
  line.down = false;
  await Promise.all(renamed);
  expect([guest.state.info.seats[1].name, guest.state.overdue]).toEqual(['Benjamin', null]);
});
