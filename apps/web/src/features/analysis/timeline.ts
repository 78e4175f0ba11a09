import { type Game, type GameRecord, type MatchState, replayMatch, takeMove, updateFor } from '@skiptable/engine';
import type { Showing } from '@skiptable/table';
import { at } from '../../ui/at.ts';

export type Timeline = readonly MatchState[];

/** Each round's moments: its deal, and the table after each move. */
export function roundsOf(game: Game, record: GameRecord): Timeline[] {
  const rounds: MatchState[][] = record.rounds.map(() => []);
  for (const match of replayMatch(game, record)) at(rounds, match.round - 1).push(match);
  return rounds;
}

/** The moments that follow from playing these moves. */
export function branch(game: Game, from: MatchState, moves: readonly string[]): Timeline {
  const line = [from];
  for (const text of moves) {
    const match = at(line, line.length - 1);
    line.push(takeMove(game, match, { seat: game.turn(match.state), text }));
  }
  return line;
}

/** A moment for the table, as a picture: with every card face up, or as the near seat saw it. */
export function showingAt(game: Game, timeline: Timeline, index: number, near: number, faceUp: boolean): Showing {
  const match = at(timeline, index);
  const { view, seat, events, last } = updateFor(game, match, faceUp ? null : near);
  const open = faceUp && { view: game.toPosition(match.state), events: match.events };
  // A line starts with no trail, though its first moment may have had moves before it.
  const start = (index === 0 || !match.move) && { events: [], last: null };
  return { view, seat, events, last, ...open, ...start, near, faceUp };
}
