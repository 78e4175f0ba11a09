// What each request changes in a room, or why it is refused. `null` means no change is needed.
import { RuleError, tidyName } from '@skiptable/engine';
import type { Requests } from '@skiptable/online/protocol';
import { randomIdentity } from '../quick/random-identity.ts';
import type { Change, Occupant, TableConfig } from './entry.ts';
import { movesAgo } from './match-history.ts';
import {
  departureOf,
  isDecided,
  isFree,
  isMatchFull,
  isPlayedOut,
  isStaying,
  isStopped,
  isTurnFull,
  isUntaken,
  MOST_MOVES,
  type RoomSeat,
  type RoomState,
  reservedFor,
  seatOf,
  seatWhere,
} from './state.ts';
import { grownTable } from './table-config.ts';
import { isSlow } from './timing.ts';

export function mustSit(room: RoomState, key: string | null): number {
  const seat = seatOf(room, key);
  if (seat === null) throw new RuleError('not-seated', 'A spectator cannot do that');
  return seat;
}

export const started = () => new RuleError('started', 'The game has started');

/** An event decides who sits at its tables, and what they play. */
export function mustNotBeEvent({ event }: RoomState) {
  if (event) throw new RuleError('event-table', 'That cannot be done at an event’s table');
}

const stale = () => new RuleError('stale', 'The game has moved on');

type Guest = Omit<Occupant, 'key'>;

/** Somebody else's hidden cards stay hidden, and a bot finishes the match that it was dealt into. */
function waitsForDeal(room: RoomState, roomSeat: RoomSeat | undefined): boolean {
  if (roomSeat?.vacated) return !isPlayedOut(room);
  return roomSeat?.resigned === true && room.game.hides && !room.play?.outcome;
}

function take(
  room: RoomState,
  seat: number,
  key: string,
  { name = '', face, person }: Guest,
  table?: TableConfig,
): Change {
  const looks = room.strangers ? randomIdentity(face, room.seats) : { name: tidyName(name) || undefined, face, person };
  const taking = { seat, key, ...looks };
  return waitsForDeal(room, room.seats[seat]) ? { type: 'reserve', ...taking } : { type: 'sit', ...taking, table };
}

/** A seat that nobody has had, or one that the table grows by. */
function takeUnused(room: RoomState, key: string, guest: Guest): Change | null {
  const seat = seatWhere(room, isUntaken);
  if (seat !== null) return take(room, seat, key, guest);
  const table = grownTable(room);
  return table ? take(room, room.seats.length, key, guest, table) : null;
}

/** A seat that was taken with no identity gains the first that comes with its token. */
function identify(room: RoomState, seat: number, key: string, person: string | undefined): Change | null {
  const { name, face, person: known } = room.seats[seat] ?? {};
  return person && !known && !room.strangers ? { type: 'sit', seat, key, name, face, person } : null;
}

const hasResigned = (room: RoomState, key: string) =>
  ['resigned', 'timed-out'].includes(departureOf(room, key)?.why ?? '');

/** A notice of an invitation may be tapped long after its sender has left the room empty. */
const isWithdrawn = ({ invited, seats, opener }: RoomState, { person }: Guest) =>
  invited.some((one) => one.person === person) && !opener && !seats.some(({ key }) => key);

/** A seat that has been somebody else's goes only to somebody who asks for it. So does any, after a slow room's host said no. */
export function join(room: RoomState, key: string, guest: Guest = {}): Change | null {
  const seat = seatOf(room, key);
  if (seat !== null) return back(room, key) ?? identify(room, seat, key, guest.person);
  if (isWithdrawn(room, guest)) throw new RuleError('withdrawn', 'Whoever sent the invitation has left');
  const mustAsk = (isSlow(room) && departureOf(room, key)) || reservedFor(room, key) !== null;
  return mustAsk ? null : takeUnused(room, key, guest);
}

export function sit(room: RoomState, key: string, guest: Guest = {}): Change | null {
  if ((seatOf(room, key) ?? reservedFor(room, key)) !== null) return null;
  mustNotBeEvent(room);
  if (hasResigned(room, key)) throw new RuleError('resigned', 'Whoever has resigned gets no seat in this room again');
  const seat = seatWhere(room, isFree);
  const taken = takeUnused(room, key, guest) ?? (seat === null ? null : take(room, seat, key, guest));
  if (!taken) throw new RuleError('seat-taken', 'Every seat is taken');
  return taken;
}

export function back(room: RoomState, key: string | null): Change | null {
  const seat = mustSit(room, key);
  const { away, lapsed } = room.seats[seat] ?? {};
  return away || lapsed ? { type: 'back', seat } : null;
}

export function rename(room: RoomState, key: string | null, typed: Requests['rename']): Change | null {
  const seat = mustSit(room, key);
  const roomSeat = room.seats[seat];
  const name = tidyName(typed.name);
  const face = typed.face ?? roomSeat?.face;
  const differs = (roomSeat?.name ?? '') !== name || roomSeat?.face !== face;
  return key && differs && !room.strangers && !room.event
    ? { type: 'sit', seat, key, name: name || undefined, face, person: roomSeat?.person }
    : null;
}

function checkLength(room: RoomState) {
  const { turn, match } = MOST_MOVES;
  if (isMatchFull(room)) throw new RuleError('room-full', `A match has at most ${match} moves`, { most: match });
  if (isTurnFull(room)) throw new RuleError('not-your-turn', `After ${turn} moves a bot ends the turn`, { most: turn });
}

export function move(room: RoomState, key: string | null, { number, move: text }: Requests['move']): Change | null {
  const { game, play } = room;
  const seat = mustSit(room, key);
  if (!play) throw new RuleError('not-started', 'The game has not started');
  const move = game.formatMove(game.parseMove(text));
  if (number === room.number) {
    if (isStopped(room)) throw new RuleError('time-up', 'The round’s time is up');
    checkLength(room);
    return { type: 'move', seat, move };
  }
  // A move that is sent twice counts once.
  const earlier = movesAgo(play, room.number - number);
  if (earlier?.seat === seat && earlier.text === move) return null;
  throw stale();
}

export function next(room: RoomState, key: string | null, { number, without }: Requests['next']): Change | null {
  if (reservedFor(room, key) !== null) return null;
  const seat = mustSit(room, key);
  mustNotBeEvent(room);
  const wanted = room.play?.outcome && number === room.number && !room.seats[seat]?.ready;
  if (!wanted || !isPlayedOut(room)) return wanted ? { type: 'ready', seat } : null;
  const most = MOST_MOVES.room;
  if (room.number >= most) throw new RuleError('room-full', `After ${most} moves a room has no more matches`, { most });
  // `without` lists whom this player knows to have gone. If anybody else has too, the request does not count.
  const hasLeftUnseen = (roomSeat: RoomSeat, other: number) =>
    other !== seat &&
    roomSeat.kind === 'human' &&
    !isUntaken(roomSeat) &&
    !isStaying(roomSeat) &&
    !without?.includes(other);
  return without && room.seats.some(hasLeftUnseen) ? null : { type: 'ready', seat };
}

export function decline(room: RoomState, key: string | null, { number, withdraw }: Requests['decline']): Change | null {
  if (seatOf(room, key) === null) return release(room, key);
  const seat = mustSit(room, key);
  const { ready, declined } = room.seats[seat] ?? {};
  if (!isPlayedOut(room) || number !== room.number) {
    if (withdraw) throw started();
    return null;
  }
  if (ready) return { type: 'withdraw', seat };
  return withdraw || declined ? null : { type: 'decline', seats: [seat] };
}

function release(room: RoomState, key: string | null): Change | null {
  const seat = reservedFor(room, key);
  return seat === null ? null : { type: 'release', seat };
}

export function leave(room: RoomState, key: string | null): Change | null {
  if (isSlow(room)) return null;
  if (reservedFor(room, key) !== null) return release(room, key);
  const seat = mustSit(room, key);
  if (!room.play || (room.strangers && !isDecided(room))) return resign(room, key);
  return room.seats[seat]?.away ? null : { type: 'away', seat };
}

/** Somebody with no seat may be sending it for the second time. */
export function resign(room: RoomState, key: string | null): Change | null {
  const seat = seatOf(room, key);
  if (seat === null) return release(room, key);
  return room.play ? { type: 'resign', seat } : { type: 'vacate', seat };
}
