// The requests that open, find or join a room, and `glance`.
import { RuleError } from '@skiptable/engine';
import { type FormerSeat, type Glance, REQUESTS, type Requests } from '@skiptable/online/protocol';
import { followersChannel } from '../channels.ts';
import { log } from '../log.ts';
import { apply } from '../room/apply.ts';
import { formerSeatOf, glanceAt } from '../room/client-messages.ts';
import * as decide from '../room/decide.ts';
import { type Change, FORMAT, type TableConfig } from '../room/entry.ts';
import { isDecided, keysIn, type RoomState, seatOf } from '../room/state.ts';
import { checkTableConfig, successorTable } from '../room/table-config.ts';
import { resumeAfterOutage } from '../room/timing.ts';
import { BACKGROUND } from '../scheduler.ts';
import { eventOfLog } from '../store/store.ts';
import { type Caller, enterRoom, freeCode, guestIn, hash, keyOf, placeOf, withSchema } from './caller.ts';
import { countHourly } from './hourly.ts';

/** A slow room makes an outage good only when it is next entered or due. Its clock is told as it will be then. */
function afterOutage(room: RoomState, upSince: number | null): RoomState {
  const resume = resumeAfterOutage(room, upSince);
  return resume ? apply(room, { ...resume, at: room.stamp }) : room;
}

export function joinHandlers(caller: Caller) {
  const { rooms, store, socket, address, scheduler } = caller;

  /** The room, if the token has or had a seat in it. The connection hears of its changes from then on. */
  async function follow(id: string, key: string): Promise<RoomState | null> {
    const room = await rooms.findFor(id, key);
    if (!room || !keysIn(room).has(key)) return null;
    if (socket.rooms.has(followersChannel(id)) || socket.disconnected) return room;
    await socket.join(followersChannel(id));
    // Read again, now that nothing later can be missed.
    return rooms.find(id);
  }

  async function glance({ seats }: Requests['glance']) {
    const glances: (Glance | null)[] = [];
    const formerSeats: (FormerSeat | null)[] = [];
    for (const { room: id, token } of seats) {
      // Each room costs about as much as a move, and so waits for a turn of its own.
      if (glances.length > 0) await scheduler.awaitTurn(`glances ${address}`, BACKGROUND);
      const key = keyOf(token);
      const room = await follow(id, key);
      glances.push(room && glanceAt(id, afterOutage(room, store.upSince()), key));
      formerSeats.push(room && formerSeatOf(id, room, key));
    }
    return { glances, ...(formerSeats.some(Boolean) && { formerSeats }) };
  }

  async function opening(game: string, table: TableConfig, key?: string): Promise<Change> {
    await countHourly(caller, 'opened');
    log('info', 'room-opened', { game });
    return { type: 'open', format: FORMAT, game, table, code: await freeCode(caller), key };
  }

  async function reopen() {
    const { id, key } = placeOf(socket);
    const room = await rooms.read(id);
    decide.mustSit(room, key);
    decide.mustNotBeEvent(room);
    if (!isDecided(room) || room.strangers)
      throw new RuleError('not-finished', 'Only friends whose match is decided can do that');
    // It follows from the match, so that all who ask get the same one.
    const successor = hash('successor', `${id} ${room.match}`).slice(0, 16);
    await rooms.change(
      successor,
      () => null,
      () => opening(room.game.id, successorTable(room)),
    );
    await rooms.change(id, (now) =>
      now.match === room.match && !now.successor ? { type: 'reopen', successor } : null,
    );
    return { room: successor };
  }

  async function admit(id: string, request: Omit<Requests['join'], 'room'>, open?: () => Promise<Change>) {
    const { token, screen, hidden, watch = screen } = request;
    const key = keyOf(token);
    const room = await rooms.change(id, (now) => (watch ? null : decide.join(now, key, guestIn(request))), open);
    socket.data = { ...socket.data, screen, hidden };
    return enterRoom(caller, id, room, watch && seatOf(room, key) !== null ? null : key);
  }

  return {
    open: withSchema(REQUESTS.open, async (request) => {
      const { token, game, screen, watch = screen } = request;
      const table = checkTableConfig(game, request);
      // The id comes from the token, so that asking twice opens one room. It cannot be turned back into the token.
      const id = hash('room', token).slice(0, 16);
      return admit(id, request, () => opening(game, table, watch ? keyOf(token) : undefined));
    }),
    join: withSchema(REQUESTS.join, ({ room, ...request }) => admit(room, request)),
    reopen: withSchema(REQUESTS.reopen, reopen),
    find: withSchema(REQUESTS.find, async ({ code }) => {
      // Counted first, and taken back if it was right, so that many at once get no further than one by one.
      await countHourly(caller, 'guessed');
      const room = await store.roomOf(code);
      if (room === null) throw new RuleError('no-room', 'No room has that code');
      await store.count('guessed', address, -1);
      const eventId = eventOfLog(room);
      return eventId === null ? { room } : { eventId };
    }),
    glance: withSchema(REQUESTS.glance, glance),
  };
}
