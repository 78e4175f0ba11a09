// All that goes to a client is made here, from what the engine lets one seat see.
import { type GameRecord, type MatchState, RuleError, recordOf, updateFor } from '@skiptable/engine';
import type { Glance, Notices, RoomInfo, RoomUpdate } from '@skiptable/online/protocol';
import { agenda } from './agenda.ts';
import { isFull, mayStart } from './decide.ts';
import type { Entry } from './entry.ts';
import { isDecided } from './play.ts';
import type { RoomState } from './state.ts';
import { isSlow } from './timing.ts';

const RESULTS_TOLD = 50;

const infoOf = (id: string, room: RoomState): RoomInfo => ({
  id,
  game: room.game.id,
  options: { ...room.options },
  unchosen: room.unchosen && [...room.unchosen],
  target: room.target,
  turnSeconds: room.turnSeconds,
  slow: isSlow(room) || undefined,
  code: room.code,
  strangers: room.strangers || undefined,
  fromPosition: room.position === undefined ? undefined : true,
  match: room.match,
  host: room.host,
  swaps: room.swaps || undefined,
  seats: room.seats.map(({ kind, name, skill, face, key, away = false, ready = false, resigned, wins, since }) => ({
    kind,
    name,
    skill,
    face,
    free: kind === 'human' && !key,
    away,
    ready,
    resigned,
    wins,
    since,
  })),
  results: room.results.slice(-RESULTS_TOLD),
});

/** A finished match, under the names that its players had at its end. */
export function recordIn({ finished }: RoomState, match: number): GameRecord {
  const ended = finished[match - 1];
  if (!ended) throw new RuleError('not-finished', `Match ${match} has not been played to its end`);
  const record = recordOf(ended.play);
  const seats = record.seats.map((seat, i) => ({ ...seat, name: ended.seats[i]?.name, face: ended.seats[i]?.face }));
  return { ...record, seats };
}

function msLeftIn(room: RoomState): number | null {
  const task = agenda(room);
  return task?.at ? Math.max(0, task.at - Date.now()) : null;
}

function updateOf(room: RoomState, play: MatchState, seat: number | null, cause: RoomUpdate['cause']): RoomUpdate {
  const { turn, last, moves, round, view, events, legal, outcome, standing } = updateFor(room.game, play, seat);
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
    legal: [...legal],
    outcome,
    standing,
    record: standing.outcome ? recordIn(room, room.match) : undefined,
  };
}

/** What a seat is told of an entry; with no entry, of the whole room. */
export function newsFor(
  id: string,
  room: RoomState,
  seat: number | null,
  entry?: Entry,
  before?: RoomState | null,
): Notices['news'] {
  const cause = !entry ? 'jump' : entry.type === 'deal' || entry.type === 'move' ? entry.type : null;
  return {
    seq: room.seq,
    stamp: room.stamp,
    follows: before?.stamp,
    seat,
    msLeft: msLeftIn(room),
    room: cause === 'move' && room.seats === before?.seats ? undefined : infoOf(id, room),
    update: cause && room.play ? updateOf(room, room.play, seat, cause) : undefined,
  };
}

/** The table after move number `after`, or as long ago as the room remembers, and then each move since. */
export function missedBy(room: RoomState, seat: number | null, after = -1): RoomUpdate[] {
  const first = room.number + 1 - room.trail.length;
  const skipped = Math.max(0, after - first);
  return room.trail.slice(skipped).map((play, i) => {
    const isUnseenDeal = play.move === null && after < first;
    const cause = i > 0 ? 'move' : isUnseenDeal ? 'deal' : 'jump';
    return { ...updateOf(room, play, seat, cause), number: first + skipped + i };
  });
}

function waitsFor(room: RoomState, seat: number): boolean {
  const { game, seats, play } = room;
  if (!play) return isFull(room) && mayStart(room, seat);
  const { away, ready } = seats[seat] ?? {};
  if (away) return false;
  if (play.standing.outcome) return !ready && seats.some((chair) => chair.ready);
  return !isDecided(room) && (play.outcome ? !ready : game.turn(play.state) === seat);
}

export const glanceAt = (id: string, room: RoomState, seat: number): Glance => ({
  room: infoOf(id, room),
  seat,
  waits: waitsFor(room, seat),
  turn: room.play && !room.play.outcome ? room.game.turn(room.play.state) : null,
  number: room.number,
  msLeft: msLeftIn(room),
  stamp: room.stamp,
});
