// All that goes to a client is made here, from what the engine lets one seat see.
import { type MatchState, recordOf, updateFor } from '@skiptable/engine';
import type { Notices, RoomInfo, RoomUpdate } from '@skiptable/online/protocol';
import { agenda } from './agenda.ts';
import type { Entry } from './entry.ts';
import type { RoomState } from './state.ts';

const infoOf = (id: string, room: RoomState): RoomInfo => ({
  id,
  game: room.game.id,
  options: { ...room.options },
  target: room.target,
  turnSeconds: room.turnSeconds,
  fromPosition: room.position === undefined ? undefined : true,
  match: room.match,
  host: room.host,
  swaps: room.swaps || undefined,
  seats: room.seats.map(({ kind, name, skill, face, key, away = false, ready = false }) => ({
    kind,
    name,
    skill,
    face,
    free: kind === 'human' && !key,
    away,
    ready,
  })),
});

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
    record: standing.outcome ? recordOf(play) : undefined,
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
  const task = agenda(room);
  const cause = !entry ? 'jump' : entry.type === 'deal' || entry.type === 'move' ? entry.type : null;
  return {
    seq: room.seq,
    stamp: room.stamp,
    follows: before?.stamp,
    seat,
    msLeft: task?.at ? Math.max(0, task.at - Date.now()) : null,
    room: cause === 'move' && room.seats === before?.seats ? undefined : infoOf(id, room),
    update: cause && room.play ? updateOf(room, room.play, seat, cause) : undefined,
  };
}
