import { expect, it } from 'vitest';
import { dealt, pass, simulate } from '../../test/simulation.js';
import { noticeFor } from './notices.ts';
import { mayPushTo } from './subscriber.ts';

const [HOUR, DAY] = [3600, 86_400];

/** What a seat has been told since this was last asked. */
const toldTo = (world, seat) =>
  world.told.splice(0).flatMap(({ before, room, entry }) => (before && noticeFor(seat, before, room, entry)) || []);

const subscribe = (world, seat) =>
  world.server.rooms.change('room', () => ({ type: 'notify', seat, subscriber: { endpoint: 'e' } }));

it('tells of a full lobby, each turn, the result and a rematch, once each', async () => {
  const world = await simulate({ game: 'skip-bo', turnSeconds: 0, options: { stock: 10 } });
  expect(toldTo(world, 0)).toEqual(['start']);
  await world.deal();
  await world.ask('rename', 1, { name: 'Benjamin' });
  await world.finishTurn();
  await world.finishTurn();
  expect(toldTo(world, 0)).toEqual(['turn', 'turn']);
  await world.playOut();
  const [winner] = world.room.results[0].winners;
  const { told } = world;
  const last = (seat) => toldTo({ told: [...told] }, seat).at(-1);
  expect([last(winner), last(1 - winner)]).toEqual(['won', 'lost']);
  told.length = 0;
  for (const vote of ['next', 'decline', 'next']) await world.vote(1, vote);
  expect(toldTo(world, 0)).toEqual(['rematch']);
});

it('tells of the end of a round that is not the last', async () => {
  const world = await dealt({ game: 'skip-bo', turnSeconds: 0, target: 500, options: { stock: 10 } });
  await world.playOut();
  expect(toldTo(world, 1 - world.room.play.move.seat).at(-1)).toBe('next');
});

it.each([
  [DAY, 18],
  [3 * DAY, 66],
])('with %i seconds for a move, is woken to warn after %i hours', async (turnSeconds, hours) => {
  const world = await dealt({ turnSeconds });
  await subscribe(world, 0);
  expect(Math.round((world.stored().wakeAt - Date.now()) / 1000 / HOUR)).toBe(hours);
});

it('warns the mover of a slow game once, takes no time from them, and then lets the bot play', async () => {
  const world = await dealt({ turnSeconds: 4000 });
  await subscribe(world, 0);
  world.told.length = 0;
  await pass(2990);
  expect(toldTo(world, 0)).toEqual([]);
  await pass(110);
  expect(Math.round(world.left() / 100)).toBe(9);
  await pass(890);
  expect(toldTo(world, 0)).toEqual(['warning']);
  await pass(30);
  expect(toldTo(world, 1)).toEqual(['turn']);
});

it('stores no warning for a mover who cannot be reached', async () => {
  const world = await dealt();
  await pass(59);
  expect(world.told.at(-1).entry.type).toBe('deal');
});

it.each([
  ['https://fcm.googleapis.com/fcm/send/a', undefined, true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', undefined, true],
  ['https://web.push.apple.com/a', undefined, true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', undefined, true],
  ['http://fcm.googleapis.com/a', undefined, false],
  ['https://fcm.googleapis.com:8443/a', undefined, false],
  ['https://fcm.googleapis.com.example.org/a', undefined, false],
  ['https://fcm.googleapis.com@example.org/a', undefined, false],
  ['https://notpush.apple.com/a', undefined, false],
  ['https://example.org/web.push.apple.com', undefined, false],
  ['not an address', undefined, false],
  ['https://PUSH.example.org:443/a', ['push.example.org'], true],
  ['https://push.example.org/a', ['Push.Example.org:443'], true],
  ['https://push.example.org:8443/a', ['push.example.org'], false],
  ['https://a.push.example.org/a', ['push.example.org'], false],
  ['ftp://push.example.org/a', ['push.example.org'], false],
  ['https://fcm.googleapis.com/a', ['push.example.org'], false],
])('may push to %s, with PUSH_HOSTS %j: %s', (endpoint, hosts, allowed) => {
  expect(mayPushTo(endpoint, hosts)).toBe(allowed);
});
