import type { Game } from '@skiptable/engine';
import { refusal } from '../core/options.ts';
import type { Goal, Task } from './puzzle.ts';
import { createSearch, type Finding } from './search.ts';
import { skipBoGoal } from './skip-bo.ts';
import { skippityGoal } from './skippity.ts';

const GOALS = new Map<string, (task: Task) => Goal<unknown>>([
  ['skippity', skippityGoal],
  ['skip-bo', skipBoGoal],
]);

/** Far more than any released puzzle has, and a few seconds of work. */
const MOST_POSITIONS = 200_000;

/**
 * An exact solver for one puzzle. Give it the texts of the moves made so far, by both seats. Throws a `RuleError` for
 * bad input, and a `RangeError` for a position that is too large to search.
 */
export function puzzleSolver(game: Game, puzzle: Task): (moves?: readonly string[]) => Finding {
  const goalOf = GOALS.get(game?.id);
  if (!goalOf) throw refusal('bad-option', 'game', `must be one that has puzzles (${[...GOALS.keys()].join(', ')})`);
  return createSearch(game, goalOf({ ...puzzle }), MOST_POSITIONS);
}
