// The client on a bad line.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { pair, storeOf, until } from '../test/players.js';

/** A line to a server that can be cut, and on which the next connection can be made to hang. */
async function lineTo({ port }) {
  const line = { sockets: [], hung: [], hangNext: false };
  const relay = createServer((client) => {
    client.on('error', () => {});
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
