// All that goes to a client is made here, from one seat's view and redacted events.
import type { GameRecord } from '@skiptable/engine';
import type { Notices, RoomInfo, RoomUpdate } from '@skiptable/online/protocol';
import { agenda } from './agenda.ts';
import type { Entry } from './entry.ts';
import { hostOf, type Play, type Played, type RoomState } from './state.ts';

function movesOf(newest: Played | null, onlyLastTurn = false): string[] {
  const moves: string[] = [];
  for (let one = newest; one && (!onlyLastTurn || one.seat === newest?.seat); one = one.before) moves.push(one.move);
  return moves.reverse();
}

function recordOf({ game, options, seats, target }: RoomState, { earlier, round }: Play): GameRecord {
  const rounds = [...earlier, round].map(({ seed, first, played }) => ({ seed, first, moves: movesOf(played) }));
  return { format: 1, game: game.id, options, seats: seats.map(({ kind, name }) => ({ kind, name })), target, rounds };
}

const infoOf = (id: string, room: RoomState): RoomInfo => ({
  id,
  game: room.game.id,
  options: { ...room.options },
  target: room.target,
  turnSeconds: room.turnSeconds,
  match: room.match,
  host: hostOf(room),
  seats: room.seats.map(({ kind, name, key, away = false, ready = false }) => ({
    kind,
    name,
    free: kind === 'human' && !key,
    away,
    ready,
  })),
});

function updateOf(room: RoomState, play: Play, seat: number | null, cause: RoomUpdate['cause']): RoomUpdate {
  const { game } = room;
  const { state, events, round, outcome, standing } = play;
  const turn = game.turn(state);
  return {
    cause,
    number: room.number,
    seat,
    turn,
    last: round.played && { seat: round.played.seat, moves: movesOf(round.played, true) },
    moves: round.count,
    round: play.earlier.length + 1,
    view: game.view(state, seat),
    events: events.map((event) => game.redact(event, seat)),
    legal: seat === turn ? game.legalMoves(state).map((move) => game.formatMove(move)) : [],
    outcome,
    standing,
    record: standing.outcome ? recordOf(room, play) : undefined,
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
    seat,
    msLeft: task?.at ? Math.max(0, task.at - Date.now()) : null,
    room: cause === 'move' && room.seats === before?.seats ? undefined : infoOf(id, room),
    update: cause && room.play ? updateOf(room, room.play, seat, cause) : undefined,
  };
}
