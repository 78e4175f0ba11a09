// The rules of the house: what each request changes in a room, or why it is refused. `null` means no change is needed.
import { RuleError, tidyName } from '@skiptable/engine';
import type { Requests } from '@skiptable/online/protocol';
import { madeUp } from '../quick/made-up.ts';
import { nextDeal } from './agenda.ts';
import type { Change } from './entry.ts';
import { type RoomState, seatOf } from './state.ts';
import { checkTable } from './table.ts';
import { isSlow } from './timing.ts';

export function mustSit(room: RoomState, key: string | null): number {
  const seat = seatOf(room, key);
  if (seat === null) throw new RuleError('not-seated', 'A spectator cannot do that');
  return seat;
}

const notHost = () => new RuleError('not-host', 'Only the host can do that');

function mustHost(room: RoomState, key: string | null) {
  if (mustSit(room, key) !== room.host) throw notHost();
}

const started = () => new RuleError('started', 'The game has started');
const stale = () => new RuleError('stale', 'The game has moved on');

type Guest = Partial<Requests['rename']>;

function takeFreeSeat(room: RoomState, key: string, { name = '', face }: Guest): Change | null {
  const seat = room.seats.findIndex((chair) => chair.kind === 'human' && !chair.key);
  if (seat < 0) return null;
  const looks = room.strangers ? madeUp(face, room.seats) : { name: tidyName(name) || undefined, face };
  return { type: 'sit', seat, key, ...looks };
}

/** A seat that was given up goes only to somebody who asks for it, or its player would be back in it at a reload. */
export function join(room: RoomState, key: string, guest: Guest = {}): Change | null {
  if (seatOf(room, key) !== null) return back(room, key);
  return room.play ? null : takeFreeSeat(room, key, guest);
}

export function sit(room: RoomState, key: string, guest: Guest = {}): Change | null {
  if (seatOf(room, key) !== null) return null;
  const change = takeFreeSeat(room, key, guest);
  if (!change) throw new RuleError('seat-taken', 'Every seat is taken');
  return change;
}

export function back(room: RoomState, key: string | null): Change | null {
  const seat = mustSit(room, key);
  const { away, lapsed } = room.seats[seat] ?? {};
  return away || lapsed ? { type: 'back', seat } : null;
}

export function rename(room: RoomState, key: string | null, typed: Requests['rename']): Change | null {
  const name = tidyName(typed.name);
  const seat = mustSit(room, key);
  const chair = room.seats[seat];
  const face = typed.face ?? chair?.face;
  const differs = (chair?.name ?? '') !== name || chair?.face !== face;
  return key && differs && !room.strangers ? { type: 'sit', seat, key, name: name || undefined, face } : null;
}

export function configure(
  room: RoomState,
  key: string | null,
  { from, ...table }: Requests['configure'],
): Change | null {
  mustHost(room, key);
  if (room.play) throw started();
  if (from && from.swaps !== room.swaps) return null;
  if (from && (new Set(from.seats).size !== table.seats.length || from.seats.length !== table.seats.length)) {
    throw new RuleError('bad-option', 'from must name another seat for each of seats', { field: 'from' });
  }
  const placeOf = (seat: number) => (from ? from.seats.indexOf(seat) : seat);
  if (room.seats.some((chair, seat) => chair.key && table.seats[placeOf(seat)] !== 'human')) {
    throw new RuleError('seat-taken', 'Somebody sits in that seat');
  }
  const checked = checkTable(room.game.id, { position: room.position, ...table });
  return { type: 'configure', table: checked, from: from?.seats };
}

export function unseat(room: RoomState, key: string | null, { seat }: Requests['unseat']): Change | null {
  mustHost(room, key);
  if (room.play) throw started();
  return room.seats[seat]?.key ? { type: 'vacate', seat } : null;
}

export function swap(room: RoomState, key: string | null, { seats, swaps }: Requests['swap']): Change | null {
  mustHost(room, key);
  if (room.play) throw started();
  if (seats.some((seat) => seat >= room.seats.length)) {
    throw new RuleError('bad-option', `seats must be below ${room.seats.length}`, { field: 'seats' });
  }
  return swaps === room.swaps && seats[0] !== seats[1] ? { type: 'swap', seats } : null;
}

export const isFull = ({ seats }: RoomState) => seats.every(({ kind, key }) => kind !== 'human' || key);

/** A slow game's host may be a day away, so once everybody has come, any of them may start. */
export const mayStart = (room: RoomState, seat: number) => seat === room.host || (isSlow(room) && isFull(room));

export function start(room: RoomState, key: string | null): Change | null {
  if (!mayStart(room, mustSit(room, key))) throw notHost();
  return room.play ? null : nextDeal(room);
}

export function move(room: RoomState, key: string | null, { number, move: text }: Requests['move']): Change | null {
  const { game, play } = room;
  const seat = mustSit(room, key);
  if (!play) throw new RuleError('not-started', 'The game has not started');
  const move = game.formatMove(game.parseMove(text));
  if (number === room.number) return { type: 'move', seat, move };
  // A move that is sent twice counts once.
  let earlier = number < room.number ? room.recent : null;
  for (let n = room.number - 1; earlier && n > number; n--) earlier = earlier.before;
  if (earlier?.seat === seat && earlier.move === move) return null;
  throw stale();
}

export function next(room: RoomState, key: string | null, { number }: Requests['next']): Change | null {
  const seat = mustSit(room, key);
  const wanted = room.play?.outcome && number === room.number && !room.seats[seat]?.ready;
  return wanted ? { type: 'ready', seat } : null;
}

export function leave(room: RoomState, key: string | null): Change | null {
  const seat = mustSit(room, key);
  if (isSlow(room)) return null;
  if (!room.play) return { type: 'vacate', seat };
  return room.seats[seat]?.away ? null : { type: 'away', seat };
}

/** Somebody with no seat may be sending it for the second time. */
export function resign(room: RoomState, key: string | null): Change | null {
  const seat = seatOf(room, key);
  return seat === null ? null : { type: room.play ? 'resign' : 'vacate', seat };
}
