// The real events, rooms and clock, on a store in memory and simulated time.
import { expect, it, onTestFinished, vi } from 'vitest';
import { atOnce, memoryStore, pass, thinkAtOnce } from '../../test/simulation.js';
import { startClock } from '../clock.ts';
import { newsFor } from '../room/client-messages.ts';
import * as atTable from '../room/decide.ts';
import { configure } from '../room/decide-host.ts';
import { Rooms } from '../rooms.ts';
import { withHealthCheck } from '../store/health.ts';
import { infoOf } from './client-messages.ts';
import * as decide from './decide.ts';
import { createEvents } from './events.ts';
import { checkPlan } from './plan.ts';
import { createRunner } from './runner.ts';

const RULES = { ...decide };
const DAY = 86_400;
const refusal = (code) => expect.objectContaining({ code });

/** An event that has not begun. A player's key is their number, and `connected` has the seats that are, at every table. */
async function simulate({ players = 2, ...plan } = {}) {
  vi.useFakeTimers({ now: 1_000_000 });
  vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const world = { memory: memoryStore(), connected: [0, 1, 2, 3], upSince: 0 };

  /** A server that is killed once it has stored `life` entries. */
  world.start = async (life = Infinity) => {
    world.stop?.();
    let left = life;
    const append = (...all) => (left-- > 0 ? world.memory.append(...all) : new Promise(() => {}));
    const store = await withHealthCheck({ ...world.memory, append });
    const rooms = new Rooms(store, atOnce, ({ id, room }) => clock.schedule(id, room));
    const events = createEvents(store, atOnce, ({ id, event }) => void runner.runIfDue(id, event));
    const connected = async () => world.connected;
    const runner = createRunner({ events, rooms, awaitTurn: atOnce, upSince: () => world.upSince, connected });
    const clock = startClock({ rooms, store, runner, awaitTurn: atOnce, think: thinkAtOnce, connected });
    Object.assign(world, { rooms, events, runner, stop: () => store.close(clock.stop()) });
  };
  world.change = (rule, opening) =>
    Promise.race([world.events.change('id', rule, opening), pass(0.01)]).then(() => pass(0.01));
  world.ask = (name, key, request) => world.change((event) => RULES[name](event, String(key), request));
  world.seat = () => world.change(decide.nextSeating);
  world.info = async () => infoOf('id', await world.events.read('id'));
  world.table = async (table = 0) => (await world.info()).tables[table];
  world.room = async (table) => world.rooms.read((await world.table(table)).room);
  world.playTurn = async () => {
    const { room: id } = await world.table();
    let room = await world.rooms.read(id);
    for (const seat = room.game.turn(room.play.state); room.game.turn(room.play.state) === seat; ) {
      const { game, play, number, seats } = room;
      const [move] = await thinkAtOnce({ game: game.id, view: game.view(play.state, seat), seed: '' });
      room = await world.rooms.change(id, (now) => atTable.move(now, seats[seat].key, { number, move }));
    }
    await pass(0.01);
  };
  /** Passes days without running each of their seconds. */
  world.skip = (seconds) => pass(5, vi.setSystemTime(Date.now() + 1000 * seconds));

  await world.start();
  const checked = checkPlan({ game: 'skippity', seats: 2, rounds: 2, ...plan });
  await world.change(
    () => null,
    async () => ({ type: 'open', format: 1, key: 'organiser', code: '1', plan: checked }),
  );
  for (let player = 0; player < players; player++) await world.ask('join', player, { name: `P${player}` });
  return world;
}

const entriesOf = ({ memory }, type) =>
  [...memory.logs.values()].flatMap(({ entries }) => entries.filter((text) => JSON.parse(text).type === type));

it.each([1, 2, 3, 4, 5, 6, 7])('opens and deals each table once, if its server dies after %i entries', async (life) => {
  const world = await simulate({ players: 6 });
  await world.start(life);
  await world.seat();
  await world.start();
  await pass(4);
  expect(await world.info()).toMatchObject({ phase: 'playing', round: 1, tables: { length: 3 } });
  expect(['open', 'deal', 'seat'].map((type) => entriesOf(world, type).length)).toEqual([4, 3, 1]);
});

it.each([1, 2, 3])('counts a result once, if its server dies after %i entries', async (life) => {
  const world = await simulate();
  await world.seat();
  const { room, seats } = await world.table();
  await world.start(life);
  await world.rooms.change(room, (now) => atTable.resign(now, String(seats[0].player)));
  await pass(0.01);
  await world.start();
  await pass(4);
  expect((await world.info()).standings).toMatchObject([{ player: seats[1].player, points: 1 }, { points: 0 }]);
  expect(['result', 'reported'].map((type) => entriesOf(world, type).length)).toEqual([1, 1]);
});

it.each([
  [
    'skippity',
    ({ captured }) =>
      captured.map((own) => [Math.min(...[...'ROYGB'].map((one) => own.split(one).length - 1)), own.length]),
  ],
  ['skip-bo', ({ players }) => players.map(({ stock }) => [-stock.length, 0])],
])(
  'stops %s after the round of turns in which time runs out, and ranks by the game’s count',
  async (game, measures) => {
    const world = await simulate({ game, players: 3, seats: 3, roundSeconds: 600, turnSeconds: null });
    await world.seat();
    for (let turns = 0; turns < 16; turns++) await world.playTurn();
    await world.skip(600);
    expect((await world.info()).phase).toBe('last-turns');
    await world.playTurn();
    expect((await world.table()).ending).toBeUndefined();
    await world.playTurn();

    const [room, table] = [await world.room(), await world.table()];
    const all = measures(room.game.toPosition(room.play.state));
    const places = all.map(([a, b]) => 1 + all.filter(([c, d]) => c > a || (c === a && d > b)).length);
    expect(room.players.map(({ turns }) => turns)).toEqual([6, 6, 6]);
    expect(table).toMatchObject({
      ending: 'time',
      seats: places.map((place, i) => ({ place, count: Math.abs(all[i][0]) })),
    });
    expect(newsFor('', room, room.seats[0].key)).toMatchObject({ msLeft: null, update: { legal: [] } });
    await expect(world.playTurn()).rejects.toEqual(refusal('time-up'));
  },
);

it('waits at a table that nobody has come to until time is called, and then seats them no more until they return', async () => {
  const world = await simulate();
  world.connected = [];
  await world.seat();
  await pass(300);
  expect((await world.room()).number).toBe(0);
  await world.ask('endRound', 'organiser', { round: 1 });
  await pass(1);
  const absent = { points: 0, status: 'absent' };
  expect(await world.info()).toMatchObject({ phase: 'waiting', standings: [absent, absent] });
  await world.ask('join', 1, { name: '' });
  await world.seat();
  expect((await world.table()).seats.map(({ name }) => name).sort()).toEqual(['P1', null].sort());
});

it.each([
  ['nobody has come to', 2, []],
  ['has only idle people', 2, [0, 1]],
  ['has one idle person and a bot', 1, [0, 1]],
])('ends a table that %s by itself, even with no time limit', async (_, players, connected) => {
  const world = await simulate({ players });
  world.connected = connected;
  await world.seat();
  await pass(600);
  expect((await world.info()).phase).toBe('playing');
  await pass(300);
  expect((await world.info()).phase).toBe('waiting');
});

it('gives the table to somebody who came late and is there when their rival resigns', async () => {
  const world = await simulate();
  await world.seat();
  const { room, seats } = await world.table();
  const [late, rival] = seats.map(({ player }) => String(player));
  await pass(70);
  await world.rooms.change(room, (now) => atTable.join(now, late));
  await world.rooms.change(room, (now) => atTable.resign(now, rival));
  await pass(1);
  expect((await world.info()).standings[0]).toMatchObject({ player: Number(late), points: 1, status: 'playing' });
});

it('leaves a round five minutes after an outage that has eaten its time, and then calls time on the second', async () => {
  const world = await simulate({ roundSeconds: 600, turnSeconds: null });
  await world.seat();
  world.upSince = Date.now() + 700_000;
  await world.skip(700);
  await pass(294);
  expect((await world.info()).phase).toBe('playing');
  await pass(1.1);
  expect((await world.info()).phase).toBe('last-turns');
});

it('tells a table of a new name, and resigns for somebody who is removed', async () => {
  const world = await simulate();
  await world.seat();
  const [first, second] = (await world.table()).seats;
  await world.ask('rename', 'organiser', { player: first.player, name: 'Ada' });
  await world.ask('remove', 'organiser', { player: second.player });
  expect((await world.room()).results).toMatchObject([
    { names: ['Ada', second.name], winners: [0], forfeits: [{ seat: 1, why: 'removed' }] },
  ]);
  expect((await world.info()).standings).toMatchObject([{ name: 'Ada', points: 1 }]);
});

it('lets a table have no other players, rules or matches than the event gave it', async () => {
  const world = await simulate({ players: 3, seats: 3 });
  await world.seat();
  const { room: id, seats } = await world.table();
  const [host, guest] = seats.map(({ player }) => String(player));
  const room = await world.rooms.change(id, (now) => atTable.resign(now, guest));
  expect([atTable.join(room, 'stranger'), atTable.rename(room, host, { name: 'Other' })]).toEqual([null, null]);
  expect(() => atTable.sit(room, 'stranger')).toThrow(refusal('event-table'));
  expect(() => atTable.next(room, host, { number: 0 })).toThrow(refusal('event-table'));
  expect(() => configure(room, host, { turnSeconds: null })).toThrow(refusal('event-table'));
  await expect(world.rooms.read('event-id')).rejects.toEqual(refusal('no-room'));
});

it('voids a table whose room has expired, and does not open it again', async () => {
  const world = await simulate();
  await world.seat();
  world.memory.logs.delete((await world.table()).room);
  await world.ask('endRound', 'organiser', { round: 1 });
  expect(await world.info()).toMatchObject({ phase: 'waiting', tables: [{ ending: 'void' }] });
  expect(entriesOf(world, 'deal')).toEqual([]);
});

it('seats a league’s next round by itself when the week is over, and not before', async () => {
  const world = await simulate({ turnSeconds: DAY, roundSeconds: 7 * DAY });
  await world.seat();
  const { room, seats } = await world.table();
  await world.rooms.change(room, (now) => atTable.resign(now, String(seats[0].player)));
  await world.skip(6 * DAY);
  expect(await world.info()).toMatchObject({ league: true, phase: 'waiting', round: 1 });
  await world.skip(DAY);
  expect(await world.info()).toMatchObject({ phase: 'playing', round: 2 });
});

it('reads an event afresh when the store has lost its latest entries', async () => {
  const world = await simulate({ players: 3 });
  world.memory.logs.get('event-id').entries.splice(-2);
  await world.ask('join', 'new', { name: 'New' });
  expect((await world.info()).standings.map(({ name }) => name)).toEqual(['P0', 'New']);
});
