import { type Game, type Outcome, type Seat, type Standing, type Step, standing } from '@skiptable/engine';
import { findGame } from '../games.ts';
import type { Entry, Table } from './entry.ts';

export interface Chair extends Seat {
  readonly key?: string | undefined;
  readonly away?: boolean;
  readonly ready?: boolean;
}

/** Moves, newest first. Each points at those before it, so that adding one costs the same in any length of game. */
export interface Played {
  readonly seat: number;
  readonly move: string;
  readonly before: Played | null;
}

interface Round {
  readonly seed: string;
  readonly first: number;
  readonly played: Played | null;
  readonly count: number;
}

export interface Play extends Step<unknown, unknown> {
  readonly earlier: readonly Round[];
  readonly round: Round;
  readonly outcome: Outcome | null;
  readonly standing: Standing;
}

/** What a room's entries add up to. It is never changed, so a refused or unstored entry leaves no trace. */
export interface RoomState extends Omit<Table, 'seats'> {
  readonly game: Game;
  readonly seats: readonly Chair[];
  /** How many entries there are. */
  readonly seq: number;
  readonly match: number;
  /** How many moves have been made here, in all matches. */
  readonly number: number;
  readonly play: Play | null;
  /** When the room began to wait for what it is waiting for. */
  readonly since: number;
}

/** A bot's move is stored at once but takes this long to watch, and the next person's time starts after that. */
const SHOWING_MS = 700;
const MOST_SHOWING_MS = 30_000;

const seated = (room: RoomState, seat: number, change: (chair: Chair) => Chair) =>
  room.seats.map((chair, i) => (i === seat ? change(chair) : chair));

function deal(room: RoomState, { seed, first, at }: Entry & { type: 'deal' }): RoomState {
  const { game, options, play } = room;
  const goesOn = play && !play.standing.outcome ? play : null;
  return {
    ...room,
    seats: room.seats.map((chair) => ({
      ...chair,
      ready: false,
      kind: chair.kind === 'human' && !chair.key ? 'medium' : chair.kind,
    })),
    match: room.match + (goesOn ? 0 : 1),
    since: at,
    play: {
      ...game.setup({ ...options, first }, seed),
      earlier: goesOn ? [...goesOn.earlier, goesOn.round] : [],
      round: { seed, first, played: null, count: 0 },
      outcome: null,
      standing: goesOn?.standing ?? standing(game, room, []),
    },
  };
}

function move(room: RoomState, { move: text, byBot, at }: Entry & { type: 'move' }): RoomState {
  const { game, play } = room;
  if (!play) throw new Error('A move before the deal');
  const seat = game.turn(play.state);
  const step = game.play(play.state, game.parseMove(text));
  const outcome = game.outcome(step.state);
  return {
    ...room,
    number: room.number + 1,
    seats: !byBot && room.seats[seat]?.away ? seated(room, seat, (chair) => ({ ...chair, away: false })) : room.seats,
    since: byBot ? Math.min(at + MOST_SHOWING_MS, Math.max(at, room.since) + SHOWING_MS) : at,
    play: {
      ...step,
      earlier: play.earlier,
      round: { ...play.round, played: { seat, move: text, before: play.round.played }, count: play.round.count + 1 },
      outcome,
      standing: outcome ? standing(game, room, [...play.standing.rounds, outcome]) : play.standing,
    },
  };
}

function change(room: RoomState, entry: Exclude<Entry, { type: 'open' }>): RoomState {
  switch (entry.type) {
    case 'configure': {
      const { seats, options, target, turnSeconds } = entry.table;
      return { ...room, options, target, turnSeconds, seats: seats.map((kind, i) => ({ ...room.seats[i], kind })) };
    }
    case 'sit':
      return { ...room, seats: seated(room, entry.seat, (chair) => ({ ...chair, key: entry.key, name: entry.name })) };
    case 'vacate':
      return { ...room, seats: seated(room, entry.seat, ({ kind }) => ({ kind })) };
    case 'deal':
      return deal(room, entry);
    case 'move':
      return move(room, entry);
    case 'ready': {
      const since = room.seats.some(({ ready }) => ready) ? room.since : entry.at;
      return { ...room, since, seats: seated(room, entry.seat, (chair) => ({ ...chair, ready: true, away: false })) };
    }
    case 'away':
    case 'back': {
      const toMove = room.play && room.game.turn(room.play.state) === entry.seat;
      const seats = seated(room, entry.seat, (chair) => ({ ...chair, away: entry.type === 'away' }));
      return { ...room, seats, since: toMove ? entry.at : room.since };
    }
  }
}

/** The room after one more entry. An illegal move throws the engine's `RuleError`. */
export function apply(room: RoomState | null, entry: Entry): RoomState {
  if (entry.type !== 'open') {
    if (!room) throw new Error('A room starts with its opening');
    return { ...change(room, entry), seq: room.seq + 1 };
  }
  if (entry.format !== 1) throw new Error('This room comes from a newer release');
  const { game } = findGame(entry.game);
  const seats = entry.table.seats.map((kind) => ({ kind }));
  return { ...entry.table, game, seats, seq: 1, match: 0, number: 0, play: null, since: entry.at };
}

/** The host is whoever has the lowest seat. */
export const hostOf = ({ seats }: RoomState) =>
  Math.max(
    0,
    seats.findIndex(({ key }) => key),
  );

export function seatOf({ seats }: RoomState, key: string | null): number | null {
  const seat = key ? seats.findIndex((chair) => chair.key === key) : -1;
  return seat < 0 ? null : seat;
}
