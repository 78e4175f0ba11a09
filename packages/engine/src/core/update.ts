import type { Game, Outcome } from './game.ts';
import type { MatchState, Played } from './match.ts';
import type { Standing } from './standing.ts';

/** A match as one seat may see it. It holds no hidden card and no seed. */
export interface SeatUpdate<Position = unknown, Event = unknown> {
  /** Whose view this is; `null` for a spectator's. */
  readonly seat: number | null;
  /** The seat to move. */
  readonly turn: number;
  /** Who moved last, and their moves in that turn so far; `null` before the first move. */
  readonly last: { readonly seat: number; readonly moves: readonly string[] } | null;
  /** How many moves this round has had. */
  readonly moves: number;
  /** The round, from 1. */
  readonly round: number;
  readonly view: Position;
  /** The events of the last move, or of the deal. */
  readonly events: readonly Event[];
  /** The texts of the legal moves; empty unless `seat` is the mover. */
  readonly legal: readonly string[];
  /** This round's result, once it has one. */
  readonly outcome: Outcome | null;
  /** The match so far, this round included once it is over. */
  readonly standing: Standing;
}

function lastTurn(newest: Played) {
  const { seat } = newest.move;
  const moves: string[] = [];
  for (let one: Played | null = newest; one?.move.seat === seat; one = one.before) moves.push(one.move.text);
  return { seat, moves: moves.reverse() };
}

/** The one filter between a match and a player. Seat `null` is a spectator. */
export function updateFor<State, Position, Event>(
  game: Game<State, unknown, Position, Event>,
  { state, events, round, outcome, standing, log: { played } }: NoInfer<MatchState<State, Event>>,
  seat: number | null,
): SeatUpdate<Position, Event> {
  const turn = game.turn(state);
  return {
    seat,
    turn,
    last: played && lastTurn(played),
    moves: played?.count ?? 0,
    round,
    view: game.view(state, seat),
    events: events.map((event) => game.redact(event, seat)),
    legal: seat === turn ? game.legalMoves(state).map((move) => game.formatMove(move)) : [],
    outcome,
    standing,
  };
}
