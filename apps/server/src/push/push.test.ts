import { execFileSync } from 'node:child_process';
import { joinRoom, newToken, notify, openRoom, pushKey } from '@skiptable/online';
import { describe, expect, it, onTestFinished } from 'vitest';
import { kept, pair, playSeat, playTurn, STORES, storeOf, until } from '../../test/players.js';
import { MAIN } from '../../test/processes.js';
import { startPushService } from '../../test/push-service.js';

async function pushService() {
  const service = await startPushService();
  onTestFinished(service.close);
  return service;
}

/** Two servers where the store can have them. */
async function serversOn(kind, settings) {
  const store = await storeOf(kind);
  const all = await Promise.all((kind === 'redis' ? [0, 1] : [0]).map(() => store.serve(settings)));
  return { store, all, one: all[0].url, other: all.at(-1).url };
}

describe.each(STORES)('Web Push on the %s store', (kind) => {
  it('sends one signed notice for each turn, in the player’s words, and none while they look', async () => {
    const service = await pushService();
    const { all, one, other } = await serversOn(kind, { PUSH_HOSTS: service.host });
    const [ada, ben] = await pair(one, { game: 'skip-bo', turnSeconds: 86_400 }, other);
    const { id } = ada.state.info;
    const [phone, replaced, laptop] = [service.subscribe(), service.subscribe(), service.subscribe()];
    await ben.notify(laptop.subscription, { device: 'laptop' });
    await ben.notify(replaced.subscription);
    await ben.notify(phone.subscription, { words: { turn: 'Du bist dran', games: { 'skip-bo': 'Zwölf' } } });
    await playTurn(ada);
    await playTurn(ben);

    await ben.setHidden(true);
    await playTurn(ada);
    const signer = await pushKey(other);
    const turn = {
      format: 1,
      kind: 'turn',
      room: id,
      title: 'Du bist dran',
      body: 'Zwölf · Ada',
      signer,
      ttl: 604_800,
    };
    await expect.poll(() => phone.got).toEqual([turn]);

    await ben.notify(null, { device: 'laptop' });
    await playTurn(ben);
    ben.close();
    await playTurn(ada);
    await expect.poll(phone.kinds).toEqual(['turn', 'turn']);
    await ada.resign();
    await expect.poll(phone.kinds).toEqual(['turn', 'turn', 'won']);
    // A server that stops first sends what it has begun.
    await Promise.all(all.map((server) => server.kill('SIGTERM')));
    expect([phone.got.length, replaced.got, laptop.got]).toMatchObject([3, [], [{ title: 'Your turn' }]]);
    expect(all.flatMap(({ lines }) => lines).join()).not.toContain(service.host);
  });

  it('tells a player who has gone that a rematch is offered', async () => {
    const service = await pushService();
    const { one, other } = await serversOn(kind, { PUSH_HOSTS: service.host });
    const [ada, ben] = await pair(one, { turnSeconds: 86_400 }, other);
    await Promise.all([playSeat(ada), playSeat(ben)]);
    const phone = service.subscribe();
    await ben.notify(phone.subscription);
    ben.close();
    await until(ada, ({ presence }) => !presence.seats.includes(1));
    await ada.next();
    await expect.poll(() => phone.got).toMatchObject([{ kind: 'rematch', body: 'Skippity · Ada' }]);
  });

  it('warns once before the time runs out, however many servers are watching the clock', async () => {
    const service = await pushService();
    const { all, one, other } = await serversOn(kind, { PUSH_HOSTS: service.host });
    const [ada, ben] = await pair(one, {}, other);
    const phone = service.subscribe();
    await ada.notify(phone.subscription);
    await ada.setHidden(true);
    await ada.configure({ turnSeconds: 4 });
    await expect.poll(() => phone.got).toMatchObject([{ title: 'Your time is running out', body: 'Skippity · Ben' }]);
    await until(ben, ({ update }) => update.turn === 1);
    await Promise.all(all.map((server) => server.kill('SIGTERM')));
    expect(phone.kinds()).toEqual(['warning']);
  });
});

it('keeps its keys in a backup', async () => {
  const [store, restored] = [await storeOf('disk'), await storeOf('disk')];
  const key = await pushKey((await store.serve()).url);
  const file = `${store.env.DATA_DIR}.gz`;
  execFileSync(process.execPath, [MAIN, 'backup', file], { env: store.env });
  execFileSync(process.execPath, [MAIN, 'restore', file], { env: restored.env });
  expect([Buffer.from(key, 'base64url').length, await pushKey((await restored.serve()).url)]).toEqual([65, key]);
});

it('pushes to no other host, follows no redirect, holds up no move, and drops what has lapsed', async () => {
  const [service, unlisted] = [await pushService(), await pushService()];
  const { all, one } = await serversOn('disk', { PUSH_HOSTS: service.host });
  const [ada, ben] = await pair(one, { turnSeconds: 0 });
  const [phone, elsewhere] = [service.subscribe(), unlisted.subscribe()];
  const refusalOf = (subscription) => ben.notify(subscription).catch(({ code, params }) => `${code} ${params.field}`);
  expect(await refusalOf(elsewhere.subscription)).toBe('bad-subscription endpoint');
  const { keys } = phone.subscription;
  expect(await refusalOf({ ...phone.subscription, keys: { ...keys, p256dh: keys.auth } })).toBe(
    'bad-subscription keys',
  );
  expect(await refusalOf({})).toBe('bad-request subscription.keys.p256dh');
  const watcher = await kept(joinRoom(one, ada.state.info.id, { watch: true }));
  await expect(watcher.notify(phone.subscription)).rejects.toMatchObject({ code: 'not-seated' });

  await ben.notify(phone.subscription);
  await ben.setHidden(true);
  const answers = [
    (response) => response.writeHead(307, { Location: elsewhere.subscription.endpoint }).end(),
    () => {},
    (response) => response.writeHead(410).end(),
  ];
  for (const [i, answer] of answers.entries()) {
    phone.answer = answer;
    await playTurn(ada);
    await expect.poll(() => phone.got.length).toBe(i + 1);
    await playTurn(ben);
  }
  await playTurn(ada);
  const seat = { room: ben.state.info.id, token: ben.token };
  expect(await notify(one, seat, phone.subscription)).toEqual({ lapsed: true });
  await playTurn(ben);
  await ben.notify(null);
  await playTurn(ada);
  expect(await all[0].kill('SIGTERM')).toBe(0);
  expect([phone.got.length, unlisted.paths]).toEqual([3, []]);
});

it('takes no subscription on loopback unless PUSH_HOSTS names it', async () => {
  const service = await pushService();
  const { one } = await serversOn('disk');
  const room = await kept(openRoom(one, { game: 'skippity', seats: ['human', 'human'] }));
  const { subscription } = service.subscribe();
  await expect(room.notify(subscription)).rejects.toMatchObject({ code: 'bad-subscription' });
  await expect(notify(one, { identity: newToken() }, subscription)).rejects.toMatchObject({ code: 'bad-subscription' });
});
