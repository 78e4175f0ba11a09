// What the host's requests change in a room, or why they are refused. `null` means no change is needed.
import { isDeepStrictEqual } from 'node:util';
import { RuleError } from '@skiptable/engine';
import type { Requests } from '@skiptable/online/protocol';
import { mustNotBeEvent, mustSit, started } from './decide.ts';
import type { Change } from './entry.ts';
import { nextDeal } from './next-task.ts';
import { isUntaken, type RoomState, seatOf } from './state.ts';
import { checkTableConfig } from './table-config.ts';
import { isSlow } from './timing.ts';

const notHost = () => new RuleError('not-host', 'Only the host can do that');

function mustHost(room: RoomState, key: string | null) {
  if (key !== room.opener && mustSit(room, key) !== room.host) throw notHost();
}

/** Whether a request asks for nothing but the table that is being played at. A bot may have taken a free seat since. */
function keepsTable(room: RoomState, { seats, game = room.game.id, options = {}, target }: Requests['configure']) {
  const isKept = (kind: string, seat: number) => kind === 'human' || kind === room.seats[seat]?.kind;
  const played: Readonly<Record<string, unknown>> = room.options;
  return (
    seats?.length === room.seats.length &&
    seats.every(isKept) &&
    game === room.game.id &&
    (target ?? room.target) === room.target &&
    isDeepStrictEqual(
      room.game.resolveOptions({ ...played, ...options, first: 0 }),
      room.game.resolveOptions({ ...played, first: 0 }),
    )
  );
}

/** With no clock, a host who has gone could keep a live room waiting for ever. So then any player may set one. */
function setClock(room: RoomState, key: string | null, turnSeconds: number | null, connected?: readonly number[]) {
  const isHostless = room.play && room.turnSeconds === null && connected?.includes(room.host) === false;
  if (isHostless) mustSit(room, key);
  else mustHost(room, key);
  if (room.strangers) throw started();
  return turnSeconds === room.turnSeconds ? null : ({ type: 'clock', turnSeconds } as const);
}

export function configure(
  room: RoomState,
  key: string | null,
  request: Requests['configure'],
  connected?: readonly number[],
): Change | null {
  mustNotBeEvent(room);
  const { from, seats, game = room.game.id, ...table } = request;
  const keepsAllElse = () => (seats ? room.play && keepsTable(room, request) : Object.keys(request).length === 1);
  if (table.turnSeconds !== undefined && keepsAllElse()) return setClock(room, key, table.turnSeconds, connected);
  if (!seats)
    throw new RuleError('bad-request', 'seats: only turnSeconds can be given without them', { field: 'seats' });
  mustHost(room, key);
  if (room.play) throw started();
  if (from && from.swaps !== room.swaps) return null;
  if (from && (new Set(from.seats).size !== seats.length || from.seats.length !== seats.length)) {
    throw new RuleError('bad-option', 'from must name another seat for each of seats', { field: 'from' });
  }
  const placeOf = (seat: number) => (from ? from.seats.indexOf(seat) : seat);
  if (room.seats.some((roomSeat, seat) => roomSeat.key && seats[placeOf(seat)] !== 'human')) {
    throw new RuleError('seat-taken', 'Somebody sits in that seat');
  }
  const isOtherGame = game !== room.game.id;
  const checked = checkTableConfig(game, { position: isOtherGame ? undefined : room.position, seats, ...table });
  return { type: 'configure', table: checked, from: from?.seats, game: isOtherGame ? game : undefined };
}

export function unseat(room: RoomState, key: string | null, { seat }: Requests['unseat']): Change | null {
  const roomSeat = room.seats[seat];
  // The host may never come back, so any player can end the wait for a friend.
  if (room.play && isUntaken(roomSeat) && seatOf(room, key) !== null) return { type: 'bot', seat };
  if (room.play && roomSeat?.vacated) return null;
  mustHost(room, key);
  if (!roomSeat?.key) return null;
  if (room.play) throw started();
  return { type: 'vacate', seat, ...(roomSeat.key !== key && { byHost: true }) };
}

export function swap(room: RoomState, key: string | null, { seats, swaps }: Requests['swap']): Change | null {
  mustHost(room, key);
  if (room.play) throw started();
  if (seats.some((seat) => seat >= room.seats.length)) {
    throw new RuleError('bad-option', `seats must be below ${room.seats.length}`, { field: 'seats' });
  }
  return swaps === room.swaps && seats[0] !== seats[1] ? { type: 'swap', seats } : null;
}

export const isFull = ({ seats }: RoomState) => !seats.some(isUntaken);

/** A slow game's host may be a day away, so once everybody has come, any of them may start. */
export const mayStart = (room: RoomState, seat: number) => seat === room.host || (isSlow(room) && isFull(room));

export function start(room: RoomState, key: string | null): Change | null {
  if (key !== room.opener && !mayStart(room, mustSit(room, key))) throw notHost();
  if (!room.play && !room.seats.some((roomSeat) => roomSeat.key))
    throw new RuleError('not-seated', 'Nobody has taken a seat');
  return room.play ? null : nextDeal(room);
}
