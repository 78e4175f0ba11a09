import {
  findRoom,
  followInvitations,
  forgetPerson,
  joinRoom,
  newToken,
  notify,
  openRoom,
  turnDownInvitation,
} from '@skiptable/online';
import { expect, it, onTestFinished } from 'vitest';
import { kept, playTurn, STORES, storeOf, until } from '../../test/players.js';
import { startPushService } from '../../test/push-service.js';

const TABLE = { game: 'skippity', seats: ['human', 'human'] };
const [ADA, BEN, CY] = ['Ada', 'Ben', 'Cy'].map((name) => ({ name, identity: newToken() }));

it.each(STORES)('on the %s store, people who have played can ask each other again, until one forgets', async (kind) => {
  const [store, service] = [await storeOf(kind), await startPushService()];
  onTestFinished(service.close);
  const serve = () => store.serve({ PUSH_HOSTS: service.host });
  const first = await serve();

  async function meet(url, bensMove = false) {
    const ada = await kept(openRoom(url, { ...TABLE, options: { first: 1 } }, ADA));
    const ben = await kept(joinRoom(url, ada.state.info.id, BEN));
    await ada.start();
    if (bensMove) await playTurn(ben);
    await ben.resign();
    const { info } = await until(ada, (state) => state.info.results.length > 0);
    for (const room of [ada, ben]) room.close();
    return { ...info, token: ada.token };
  }
  const met = await meet(first.url);
  const [adaId, benId] = met.results[0].people;
  expect(met.seats.map(({ person }) => person)).toEqual([adaId, undefined]);
  expect(JSON.stringify(met)).not.toMatch(new RegExp(`${ADA.identity}|${BEN.identity}`));
  const phone = service.subscribe();
  await notify(first.url, { identity: BEN.identity }, phone.subscription, { words: { invited: 'Spiel mit' } });
  await first.kill('SIGTERM');

  const { url } = await serve();
  const { url: bensUrl } = kind === 'redis' ? await serve() : { url };
  let waiting = null;
  const note = (all) => {
    waiting = all.map(({ room, from }) => `${room.seats[from].name} ${room.id}`);
  };
  onTestFinished(followInvitations(bensUrl, BEN.identity, note));
  await expect.poll(() => waiting).toEqual([]);
  async function ask(guest = ADA, metAt = undefined) {
    const room = await kept(openRoom(url, TABLE, guest));
    await room.invite(benId, metAt);
    await expect.poll(() => waiting).toEqual([`Ada ${room.state.info.id}`]);
    return room;
  }
  const isSettled = () => expect.poll(() => waiting, { timeout: 10_000 }).toEqual([]);

  const declined = await ask();
  await declined.invite(benId);
  await turnDownInvitation(bensUrl, BEN.identity, declined.state.info.id);
  await until(declined, ({ info }) => info.invited[0].declined);
  await declined.invite(benId);
  await isSettled();

  const accepted = await ask();
  await kept(joinRoom(bensUrl, accepted.state.info.id, BEN));
  await until(accepted, ({ info }) => info.seats[1].person === benId && !info.invited);
  await isSettled();

  const left = await ask();
  await left.leave();
  await isSettled();
  await expect(joinRoom(bensUrl, left.state.info.id, BEN)).rejects.toMatchObject({ code: 'withdrawn' });

  // A device that has only the private link to a seat asks as whoever sits there.
  const pending = await ask({ name: 'Ada', identity: newToken() }, { room: met.id, token: met.token });
  await forgetPerson(bensUrl, BEN.identity, adaId);
  await until(pending, ({ info }) => info.invited[0].declined);
  await isSettled();
  for (const guest of [ADA, CY, { name: 'Nobody' }])
    await expect(ask(guest)).rejects.toMatchObject({ code: 'not-known' });
  // Nor does a match help in which he makes no move.
  await meet(url);
  await expect(ask()).rejects.toMatchObject({ code: 'not-known' });
  await expect.poll(phone.kinds).toEqual(Array(4).fill('invited'));
  expect(phone.got[0]).toMatchObject({ title: 'Spiel mit', body: 'Skippity · Ada', room: declined.state.info.id });

  await meet(url, true);
  await expect.poll(() => ask().then(Boolean, String)).toBe(true);
});

it('knows nobody from a quick match', async () => {
  const { url } = await (await storeOf('disk')).serve();
  const [one] = await Promise.all([0, 1].map(() => kept(findRoom(url, { game: 'skippity' }))));
  const again = await kept(joinRoom(url, one.state.info.id, { ...ADA, token: one.token }));
  expect([again.state.seat, again.state.info.turnSeconds]).toEqual([one.state.seat, 60]);
  expect(JSON.stringify(again.state.info)).not.toContain('person');
  await expect(again.configure({ turnSeconds: 0 })).rejects.toMatchObject({
    code: expect.stringMatching(/started|not-host/),
  });
});
