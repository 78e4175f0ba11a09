import { type Game, type GameRecord, type MatchState, replayMatch, takeMove, updateFor } from '@skiptable/engine';
import type { Showing } from '../table/director.ts';
import { at } from '../table/geometry.ts';
import type { TableGame } from '../table/table-game.ts';

export type Timeline = readonly MatchState[];

/** Every moment of every round. A moment with no move is a deal. */
export const timelineOf = (game: Game, record: GameRecord): Timeline => [...replayMatch(game, record)];

/** The moments that follow from playing these moves. */
export function branch(game: Game, from: MatchState, moves: readonly string[]): Timeline {
  const line = [from];
  for (const text of moves) {
    const match = at(line, line.length - 1);
    line.push(takeMove(game, match, { seat: game.turn(match.state), text }));
  }
  return line;
}

/** A moment for the director: with every card face up, or as the near seat saw it. */
export function showingAt(ui: TableGame, timeline: Timeline, index: number, near: number, faceUp: boolean): Showing {
  const match = at(timeline, index);
  const seen = updateFor(ui.game, match, faceUp ? null : near);
  const open = faceUp && { view: ui.game.toPosition(match.state), events: match.events };
  // A line starts with no trail, though its first moment may have had moves before it.
  const start = (index === 0 || !match.move) && ({ cause: 'jump', last: null } as const);
  return { ui, update: { cause: 'move', ...seen, ...open, ...start }, near, faceUp };
}
