import { expect, it, onTestFinished, vi } from 'vitest';
import { startPushService } from '../../test/push-service.js';
import { keyOf, logOf, tokenAt } from '../../test/stored-rooms.js';
import { createPusher } from './pusher.ts';

// No pause before a retry is waited for, and a stop waits for all that is under way.
vi.mock('node:timers/promises', () => ({
  setTimeout: (_, __, { signal }) => (signal ? Promise.resolve() : new Promise(() => {})),
}));

/** A slow game in which it has just become the turn of seat 1, whose player has a phone. */
async function world({ forgotten = {}, at } = {}) {
  const service = await startPushService();
  onTestFinished(service.close);
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const [phone, log, items, sockets] = [service.subscribe(), logOf({ turnSeconds: 0, at }), new Map(), []];
  for (const seat of [0, 1]) log.add({ type: 'sit', seat, key: keyOf(tokenAt(seat)), person: `person ${seat}` });
  log.add({ type: 'notify', seat: 1, subscriber: phone.subscription }).deal();
  const pusher = await createPusher({
    io: { in: () => ({ fetchSockets: async () => sockets }) },
    rooms: { read: async () => log.room },
    people: { find: async () => ({ forgotten }) },
    store: {
      item: async (name) => items.get(name) ?? null,
      replaceItem: async (name, _, text) => items.set(name, text),
    },
    awaitTurn: async () => {},
    settings: { pushHosts: [service.host] },
  });
  function tellOf(step) {
    const before = log.room;
    step();
    pusher.tellOf({ id: 'room', room: log.room, before, entry: JSON.parse(log.entries.at(-1)) });
  }
  const sent = async () => (await pusher.stop()) ?? phone.kinds();
  return { phone, log, sockets, pusher, tellOf, sent };
}

it.each([
  ['is busy', (response) => response.writeHead(503).end(), 3],
  ['hangs up', (response) => response.destroy(), 3],
  ['refuses', (response) => response.writeHead(403).end(), 1],
])('when a service %s, tries as often as can help', async (_, answer, times) => {
  const { phone, log, tellOf, sent } = await world();
  phone.answer = answer;
  tellOf(() => log.play(1));
  expect(await sent()).toEqual(Array(times).fill('turn'));
});

it.each([
  ['has moved', ({ log }) => log.play(1)],
  ['is looking', ({ sockets }) => sockets.push({ data: {} })],
])('does not try again once the player %s', async (_, meanwhile) => {
  const all = await world();
  all.phone.answer = (response) => meanwhile(all) && response.writeHead(503).end();
  all.tellOf(() => all.log.play(1));
  expect(await all.sent()).toEqual(['turn']);
});

it.each([
  ['began while the line was dead', {}, 0, ['turn']],
  ['was seen long before', {}, 60_000, []],
  ['was pushed to a hidden page already', { hidden: true }, 0, []],
])('at a line that has died, for a turn that %s', async (_, data, age, kinds) => {
  const { log, pusher, sent } = await world({ at: Date.now() - age });
  log.play(1);
  pusher.tellOfMissedTurn({ room: 'room', key: keyOf(tokenAt(1)), seated: true, ...data });
  expect(await sent()).toEqual(kinds);
});

it.each([
  [{}, ['rematch']],
  [{ 'person 0': 1 }, []],
])('having forgotten %j, a player who is asked for a rematch gets %j', async (forgotten, kinds) => {
  const { log, tellOf, sent } = await world({ forgotten });
  log.play();
  tellOf(() => log.add({ type: 'ready', seat: 0 }));
  expect(await sent()).toEqual(kinds);
});
