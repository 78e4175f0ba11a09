import { planTurn } from '@skiptable/bots';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { joinRoom, openRoom } from '@skiptable/online';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { lacks } from '../../../scripts/programs.js';
import { openStore } from './processes.js';

export const GAMES = { skippity, 'skip-bo': skipBo };

/** The kinds of store that this machine can run. */
export const STORES = lacks('redis') ? ['disk'] : ['disk', 'redis'];

/** Closes a room's client when the test ends. */
export async function kept(entering) {
  const room = await entering;
  onTestFinished(() => room.close());
  return room;
}

/** A store that is closed, with its servers, when the test ends. */
export async function storeOf(kind) {
  const store = await openStore(kind);
  onTestFinished(() => store.close());
  return store;
}

export const until = (room, test) =>
  new Promise((resolve) => {
    if (test(room.state)) return resolve(room.state);
    const stop = room.subscribe((state) => test(state) && resolve(state, stop()));
  });

/** A host and a guest at a table that has been dealt. */
export async function pair(url, table = {}, guestUrl = url) {
  const host = await kept(openRoom(url, { game: 'skippity', seats: ['human', 'human'], ...table }, { name: 'Ada' }));
  const guest = await kept(joinRoom(guestUrl, host.state.info.id, { name: 'Ben' }));
  await host.start();
  await Promise.all([host, guest].map((room) => until(room, ({ update }) => update)));
  return [host, guest];
}

export function choose(id, { view, number }) {
  return GAMES[id].formatMove(planTurn(GAMES[id], view, { level: 'easy', seed: String(number) })[0]);
}

/** Plays a seat to the end of the match, and tells `onStored` of each move that the server acknowledges. */
export async function playSeat(room, onStored = () => {}) {
  for (let seen = null; ; ) {
    const { update, info } = await until(room, (state) => state.update && state.update !== seen);
    seen = update;
    if (update.standing.outcome) return update;
    if (update.outcome) await room.next();
    if (update.legal.length === 0) continue;
    const move = choose(info.game, update);
    await room.move(move);
    await onStored({ number: update.number, move });
  }
}

/** A bare connection, which sends whatever it is given and keeps every frame that it gets. */
export async function wire(url, options = {}) {
  const socket = io(url, {
    transports: ['websocket'],
    auth: { version: 1 },
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.close());
  const frames = [];
  socket.io.engine.on('data', (frame) => frames.push(String(frame)));
  await new Promise((resolve, reject) =>
    socket.on('connect', resolve).on('connect_error', (error) => reject(error.data)),
  );
  return { socket, frames, ask: (name, request) => socket.emitWithAck(name, request) };
}

/** Plays a seat's next turn, to its end. */
export async function playTurn(room) {
  let { update } = await until(room, (state) => state.update?.legal.length > 0);
  while (update.legal.length > 0) {
    const before = update;
    await room.move(choose(room.state.info.game, update));
    ({ update } = await until(room, (state) => state.update !== before));
  }
}
