// All that goes to a client is made here, from what the engine lets one seat see.
import { type MatchState, updateFor } from '@skiptable/engine';
import type { FormerSeat, Glance, Notices, RoomInfo, RoomUpdate } from '@skiptable/online/protocol';
import { isFull, mayStart } from './decide-host.ts';
import type { Entry } from './entry.ts';
import { nextTask } from './next-task.ts';
import { recordIn } from './result.ts';
import {
  departureOf,
  isDecided,
  isFree,
  isPlayedOut,
  isStopped,
  type RoomSeat,
  type RoomState,
  reservedFor,
  seatOf,
} from './state.ts';
import { isSlow } from './timing.ts';

function seatInfo(roomSeat: RoomSeat, { event }: RoomState): RoomInfo['seats'][number] {
  const { kind, name, skill, face, person, away = false, ready = false, missed, resigned, wins, since } = roomSeat;
  const declined = ready ? undefined : roomSeat.declined;
  return {
    kind,
    name,
    skill,
    face,
    person,
    free: isFree(roomSeat) && !event,
    away,
    ready,
    declined,
    missed,
    resigned,
    wins,
    since,
  };
}

export const infoOf = (id: string, room: RoomState): RoomInfo => ({
  id,
  game: room.game.id,
  options: { ...room.options },
  unchosen: room.unchosen && [...room.unchosen],
  target: room.target,
  turnSeconds: room.turnSeconds ?? 0,
  grows: room.grows,
  opened: room.opened,
  successor: room.successor,
  invited: room.invited.length > 0 ? room.invited.map(({ person, declined }) => ({ person, declined })) : undefined,
  slow: isSlow(room) || undefined,
  code: room.code,
  strangers: room.strangers || undefined,
  event: room.event && {
    id: room.event.id,
    round: room.event.round,
    table: room.event.table,
    timeUp: room.event.timeUp,
  },
  fromPosition: room.position === undefined ? undefined : true,
  match: room.match,
  host: room.host,
  swaps: room.swaps || undefined,
  seats: room.seats.map((roomSeat) => seatInfo(roomSeat, room)),
  results: [...room.results],
});

function msLeftIn(room: RoomState): number | null {
  const task = nextTask(room);
  return task?.at && task.type !== 'time-up' ? Math.max(0, task.at - Date.now()) : null;
}

function updateOf(room: RoomState, play: MatchState, seat: number | null, cause: RoomUpdate['cause']): RoomUpdate {
  const { turn, last, moves, round, view, events, legal, outcome, standing } = updateFor(room.game, play, seat);
  const stopsHere = isStopped(room) && play === room.play;
  return {
    cause,
    number: room.number,
    seat,
    turn,
    last: last && { seat: last.seat, moves: [...last.moves] },
    moves,
    round,
    view,
    events: [...events],
    legal: stopsHere ? [] : [...legal],
    outcome,
    standing,
    record: standing.outcome || stopsHere ? recordIn(room) : undefined,
    standIn: play.move?.standIn,
  };
}

function departureFor(room: RoomState, key: string | null): FormerSeat['departure'] | undefined {
  const found = departureOf(room, key);
  if (!found) return undefined;
  const { key: _, ...departure } = found;
  return departure;
}

/** What the holder of a key is told of an entry; with no entry, of the whole room. */
export function newsFor(
  id: string,
  room: RoomState,
  key: string | null,
  entry?: Entry,
  before?: RoomState | null,
): Notices['news'] {
  const seat = seatOf(room, key);
  const onlyMoved = entry?.type === 'move' && room.seats === before?.seats;
  const cause = !entry ? 'jump' : entry.type === 'deal' || entry.type === 'move' ? entry.type : null;
  return {
    seq: room.seq,
    stamp: room.stamp,
    follows: before?.stamp,
    seat,
    msLeft: msLeftIn(room),
    room: onlyMoved ? undefined : infoOf(id, room),
    update: cause && room.play ? updateOf(room, room.play, seat, cause) : undefined,
    departure: departureFor(room, key),
    reserved: reservedFor(room, key) ?? undefined,
  };
}

/** The table after move number `after`, or as long ago as the room remembers, and then each move since. */
export function missedUpdates(room: RoomState, seat: number | null, after = -1): RoomUpdate[] {
  const first = room.number + 1 - room.trail.length;
  const skipped = Math.max(0, after - first);
  return room.trail.slice(skipped).map((play, i) => {
    const isUnseenDeal = play.move === null && after < first;
    const cause = i > 0 ? 'move' : isUnseenDeal ? 'deal' : 'jump';
    return { ...updateOf(room, play, seat, cause), number: first + skipped + i };
  });
}

export function waitsFor(room: RoomState, seat: number): boolean {
  const { game, seats, play } = room;
  if (!play) return isFull(room) && mayStart(room, seat);
  const { away, ready, declined } = seats[seat] ?? {};
  if (away || declined) return false;
  if (isPlayedOut(room)) return !ready && seats.some((roomSeat) => roomSeat.ready);
  return !isDecided(room) && (play.outcome ? !ready : game.turn(play.state) === seat);
}

/** `null` unless the key has a seat, or has reserved one. */
export function glanceAt(id: string, room: RoomState, key: string): Glance | null {
  const reserved = reservedFor(room, key);
  const seat = seatOf(room, key) ?? reserved;
  if (seat === null) return null;
  return {
    room: infoOf(id, room),
    seat,
    reserved: reserved !== null || undefined,
    waits: reserved === null && waitsFor(room, seat),
    turn: room.play && !room.play.outcome && !isStopped(room) ? room.game.turn(room.play.state) : null,
    number: room.number,
    msLeft: msLeftIn(room),
    stamp: room.stamp,
  };
}

export function formerSeatOf(id: string, room: RoomState, key: string): FormerSeat | null {
  const departure = departureFor(room, key);
  return departure ? { room: infoOf(id, room), departure } : null;
}
