import type { Game } from '@skiptable/engine';
import { refusal } from '../core/options.ts';
import { PUZZLE_GOALS } from '../games.ts';
import type { Task } from './puzzle.ts';
import { createSearch, type Finding } from './search.ts';

/** Far more than any released puzzle has, and a few seconds of work. */
const MOST_POSITIONS = 200_000;

/**
 * An exact solver for one puzzle. Give it the texts of the moves made so far, by both seats. Throws a `RuleError` for
 * bad input, and a `RangeError` for a position that is too large to search.
 */
export function puzzleSolver(game: Game, puzzle: Task): (moves?: readonly string[]) => Finding {
  const found = PUZZLE_GOALS.find((candidate) => candidate.game === game?.id);
  if (!found) {
    const known = PUZZLE_GOALS.map((candidate) => candidate.game).join(', ');
    throw refusal('bad-option', 'game', `must be one that has puzzles (${known})`);
  }
  return createSearch(game, found.goalOf({ ...puzzle }), MOST_POSITIONS);
}
