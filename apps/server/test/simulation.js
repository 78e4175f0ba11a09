// The real rooms, health watch and clock, on a store in memory and Vitest's simulated time.
import { planTurn } from '@skiptable/bots';
import { onTestFinished, vi } from 'vitest';
import { startClock } from '../src/clock.ts';
import { findGame } from '../src/games.ts';
import { newsFor } from '../src/room/client-messages.ts';
import * as decide from '../src/room/decide.ts';
import * as host from '../src/room/decide-host.ts';
import { FORMAT } from '../src/room/entry.ts';
import { presenceChange } from '../src/room/presence-change.ts';
import { checkTableConfig } from '../src/room/table-config.ts';
import { resumeAfterOutage } from '../src/room/timing.ts';
import { Rooms } from '../src/rooms.ts';
import { withHealthCheck } from '../src/store/health.ts';

const REQUESTS = { ...decide, ...host };
const NAMES = ['Ada', 'Ben', 'Cy', 'Di'];
export const atOnce = async () => {};

export const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** `logs` has each log by its id. While `down` is set, every call fails. */
export function memoryStore() {
  const memory = { logs: new Map(), down: false };
  const logOf = (id) => memory.logs.get(id) ?? { entries: [], texts: {}, wakeAt: null };
  const call =
    (work) =>
    async (...all) => {
      if (memory.down) throw new Error('The store is down');
      return work(...all);
    };
  return Object.assign(memory, {
    append: call((id, index, entry, wakeAt) => {
      const log = logOf(id);
      if (index !== log.entries.length) return false;
      log.entries.push(entry);
      memory.logs.set(id, Object.assign(log, { wakeAt }));
      return true;
    }),
    read: call((id, from, most) => (logOf(id).entries.length > 0 ? logOf(id).entries.slice(from, from + most) : null)),
    keepDerived: call((id, texts) => void Object.assign(logOf(id).texts, texts)),
    derived: call((id, name) => logOf(id).texts[name] ?? null),
    due: call((by) => [...memory.logs].flatMap(([id, { wakeAt }]) => (wakeAt !== null && wakeAt <= by ? id : []))),
    check: call(() => {}),
    close: async () => {},
  });
}

export async function thinkAtOnce({ game: id, view, seed }) {
  const { game } = findGame(id);
  return planTurn(game, view, { level: 'easy', seed }).map((move) => game.formatMove(move));
}

/** A lobby with a person in each of its first `people` seats. A seat's key is `key <seat>`. */
export async function simulate({ game = 'skippity', people = 2, think = thinkAtOnce, strangers, ...table } = {}) {
  vi.useFakeTimers({ now: 1_000_000 });
  vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const keyOf = (seat) => `key ${seat}`;
  const world = { memory: memoryStore(), connected: [...Array(people).keys()], told: [], room: null };

  world.startServer = async () => {
    const store = await withHealthCheck(world.memory);
    const rooms = new Rooms(store, atOnce, ({ id, room, entry, before, elsewhere }) => {
      if (elsewhere) return;
      world.room = room;
      const { msLeft } = newsFor(id, room, null, entry, before);
      world.told.push({ entry, before, room, deadline: msLeft === null ? null : Date.now() + msLeft });
      clock.schedule(id, room);
    });
    const clock = startClock({ rooms, store, awaitTurn: atOnce, think, connected: async () => world.connected });
    const stop = () => store.close(clock.stop());
    return { rooms, store, clock, stop };
  };
  world.server = await world.startServer();

  const change = (rule, opening) => world.server.rooms.change('room', rule, opening);
  const seats = table.seats ?? Array(people).fill('human');
  const opening = {
    type: 'open',
    format: FORMAT,
    game,
    table: checkTableConfig(game, { turnSeconds: 60, ...table, seats }),
    ...(strangers && { strangers: seats.map((_, seat) => ({ key: keyOf(seat) })) }),
  };
  for (let seat = 0; seat < people; seat++) {
    await change(
      (room) => decide.join(room, keyOf(seat), { name: NAMES[seat] }),
      async () => opening,
    );
  }

  return Object.assign(world, {
    ask: (name, seat, request) => change((room) => REQUESTS[name](room, keyOf(seat), request, world.connected)),
    /** As the gateway does for a connection that arrives. */
    async join(seat) {
      await world.ask('join', seat);
      world.server.clock.schedule(
        'room',
        await change((room) => resumeAfterOutage(room, world.server.store.upSince())),
      );
    },
    connect(...seats) {
      world.connected = seats;
      return change((room) => presenceChange(room, seats));
    },
    deal: (seed = 'simulated') => change(() => ({ type: 'deal', seed, first: table.options?.first ?? 0 })),
    /** The room's log in the store. */
    stored: () => world.memory.logs.get('room'),
    mover: () => world.room.game.turn(world.room.play.state),
    async move() {
      const { game, play, number } = world.room;
      const { key } = world.room.seats[world.mover()];
      const [move] = await thinkAtOnce({ game: game.id, view: game.view(play.state, world.mover()), seed: '' });
      return change((room) => decide.move(room, key, { number, move }));
    },
    async finishTurn() {
      for (const seat = world.mover(); world.mover() === seat && !world.room.play.outcome; ) await world.move();
    },
    /** Plays the round to its end. Whoever is not there is left to the clock, or to a bot. */
    async playOut() {
      while (!world.room.play.outcome) {
        const { key, away } = world.room.seats[world.mover()];
        await (key && !away ? world.move() : pass(0.01));
      }
    },
    /** Asks for what follows the round, or with `decline` does not. */
    async vote(seat, name = 'next', more = {}) {
      await world.ask(name, seat, { number: world.room.number, ...more });
      await pass(0.01);
    },
    newsFor: (seat) => newsFor('room', world.room, keyOf(seat)),
    away: () => world.room.seats.flatMap(({ away }, seat) => (away ? seat : [])),
    /** What the players were last told that the clock has left, in seconds. */
    left: () => (world.told.at(-1).deadline === null ? null : (world.told.at(-1).deadline - Date.now()) / 1000),
  });
}

export async function dealt(table, seed) {
  const world = await simulate(table);
  await world.deal(seed);
  return world;
}
