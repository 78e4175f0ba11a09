import type { Budget } from '../core/budget.ts';
import type { Board } from './board.ts';
import type { Choice } from './choose.ts';
import { Evaluator } from './evaluator.ts';
import { STOP, Turns } from './turns.ts';
import { SIMPLE_WEIGHTS } from './weights.ts';

/** With more skippers than this able to hop, no one turn is plainly the last. */
const FEW = 8;
const REACH = 32;

/** A turn of one of these skippers that ends the game and wins it. Nobody overlooks that. */
export function immediateWin(
  board: Board,
  seat: number,
  hoppers: readonly number[],
  budget: Budget,
): Choice | undefined {
  if (hoppers.length > FEW) return undefined;
  const evaluator = new Evaluator(board, SIMPLE_WEIGHTS);
  const turns = new Turns(board, evaluator, budget);
  evaluator.price(seat);
  for (const from of hoppers) turns.listFrom(seat, from, REACH);
  for (let turn = turns.takeBest(0); turn !== STOP; turn = turns.takeBest(0)) {
    turns.play(seat, turn);
    const wins = board.survey() === 0 && evaluator.margin(seat) > 0;
    turns.undo(seat, turn);
    if (wins) return { hops: turns.hopsOf(turn), wins };
  }
  return undefined;
}
