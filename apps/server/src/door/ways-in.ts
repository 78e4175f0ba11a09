// The requests that need no room: those that lead into one, and a look from outside.
import { randomInt } from 'node:crypto';
import { RuleError } from '@skiptable/engine';
import { type Glance, REQUESTS, type Requests } from '@skiptable/online/protocol';
import { outside } from '../audience.ts';
import { log } from '../log.ts';
import * as decide from '../room/decide.ts';
import { type Change, FORMAT } from '../room/entry.ts';
import { glanceAt } from '../room/news.ts';
import { seatOf } from '../room/state.ts';
import { checkTable } from '../room/table.ts';
import { arrive, type Caller, checked, hash } from './caller.ts';
import { countHourly } from './hourly.ts';

export function waysIn(caller: Caller) {
  const { rooms, store, socket, address } = caller;

  async function freeCode(): Promise<string> {
    const code = String(randomInt(1e8, 1e9));
    return (await store.roomOf(code)) === null ? code : freeCode();
  }

  async function glance(asked: Requests['glance']['seats'][number]): Promise<Glance | null> {
    const { room: id, token } = asked;
    const room = await rooms.find(id);
    const seat = room && seatOf(room, hash('seat', token));
    if (!room || seat === null) return null;
    if (socket.rooms.has(outside(id)) || socket.disconnected) return glanceAt(id, room, seat);
    await socket.join(outside(id));
    // Read again, now that nothing later can be missed.
    return glance(asked);
  }

  return {
    open: checked(REQUESTS.open, async ({ token, name, face, game, ...chosen }) => {
      // The id comes from the token, so that asking twice opens one room. It cannot be turned back into the token.
      const [id, key] = [hash('room', token).slice(0, 16), hash('seat', token)];
      const table = checkTable(game, chosen);
      async function opening(): Promise<Change> {
        await countHourly(caller, 'opened');
        log('info', 'room-opened', { game });
        return { type: 'open', format: FORMAT, game, table, code: await freeCode() };
      }
      return arrive(caller, id, await rooms.change(id, (room) => decide.join(room, key, { name, face }), opening), key);
    }),
    join: checked(REQUESTS.join, async ({ room: id, token, name, face, watch }) => {
      const key = watch ? null : hash('seat', token);
      const joined = await rooms.change(id, (room) => (key ? decide.join(room, key, { name, face }) : null));
      return arrive(caller, id, joined, key);
    }),
    find: checked(REQUESTS.find, async ({ code }) => {
      // Counted first, and taken back if it was right, so that many at once get no further than one by one.
      await countHourly(caller, 'guessed');
      const room = await store.roomOf(code);
      if (room === null) throw new RuleError('no-room', 'No room has that code');
      await store.count('guessed', address, -1);
      return { room };
    }),
    glance: checked(REQUESTS.glance, async ({ seats }) => ({ glances: await Promise.all(seats.map(glance)) })),
  };
}
