import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { lacks } from '../../../../scripts/programs.js';
import { pair, storeOf, until, wire } from '../../test/players.js';
import { connectRedis } from './redis-connection.ts';

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** One address for Redis, as a hosted one has. It leads to `port`, and its open connections can be made silent. */
async function addressFor({ env }) {
  const address = { port: new URL(env.REDIS_URL).port, pairs: [] };
  const relay = createServer((client) => {
    const server = connect(address.port, '127.0.0.1').setNoDelay();
    for (const socket of [client, server]) socket.on('error', () => {});
    client.setNoDelay().pipe(server).pipe(client);
    address.pairs.push([client, server]);
  });
  address.silence = () => {
    for (const socket of address.pairs.flat()) socket.unpipe().pause();
  };
  onTestFinished(() => address.pairs.flat().forEach((socket) => void socket.destroy()));
  return Object.assign(address, { REDIS_URL: `redis://127.0.0.1:${await listening(relay)}` });
}

function clientOf({ env }) {
  const redis = new Redis(env.REDIS_URL);
  onTestFinished(() => redis.disconnect());
  return redis;
}

/** A move is stored, and reaches a connection on a new server that never asks for news. */
async function expectPlayGoesOn(store, [host, guest], { REDIS_URL }) {
  await host.move(host.state.update.legal[0]);
  await until(guest, ({ update }) => update.number === 1);
  const { ask, frames } = await wire((await store.serve({ REDIS_URL })).url);
  await ask('join', { room: host.state.info.id, token: 'a'.repeat(32) });
  await expect.poll(() => host.state.presence.watchers).toBe(1);
  await host.rename('Heard');
  await expect.poll(() => frames.join()).toContain('Heard');
}

describe.skipIf(lacks('redis'))('play goes on', () => {
  it('when the connections to Redis go silent', async () => {
    const store = await storeOf('redis');
    const address = await addressFor(store);
    const players = await pair((await store.serve({ REDIS_URL: address.REDIS_URL })).url, { turnSeconds: 60 });
    address.silence();
    await expectPlayGoesOn(store, players, address);
  });

  it('when the primary becomes a replica', async () => {
    const [store, spare] = [await storeOf('redis'), await storeOf('redis')];
    const [address, old, fresh] = [await addressFor(store), clientOf(store), clientOf(spare)];
    await old.config('SET', 'repl-diskless-sync-delay', 0);
    await fresh.replicaof('127.0.0.1', address.port);
    await expect.poll(() => fresh.info('replication')).toContain('master_link_status:up');
    const players = await pair((await store.serve({ REDIS_URL: address.REDIS_URL })).url, { turnSeconds: 60 });
    await expect.poll(async () => (await fresh.keys('skip-table:due')).length).toBe(1);
    await fresh.replicaof('NO', 'ONE');
    address.port = new URL(spare.env.REDIS_URL).port;
    await old.replicaof('127.0.0.1', address.port);
    await expectPlayGoesOn(store, players, address);
  });
});

it('sends the server’s name to a Redis behind TLS', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const SNICallback = vi.fn((_, answer) => answer(new Error('No certificate')));
  const port = await listening(createTlsServer({ SNICallback }));
  await expect(connectRedis(`rediss://localhost:${port}`, { family: 4 })).rejects.toThrow(/cannot be reached/);
  expect(SNICallback.mock.calls[0][0]).toBe('localhost');
});
