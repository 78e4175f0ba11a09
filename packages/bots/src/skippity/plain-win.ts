import type { Budget } from '../core/budget.ts';
import type { Board } from './board.ts';
import type { Choice } from './choose.ts';
import { Judge } from './judge.ts';
import { PLAIN } from './tastes.ts';
import { STOP, Turns } from './turns.ts';

/** With more skippers than this able to hop, no one turn is plainly the last. */
const FEW = 8;
const REACH = 32;

/** A turn of one of these skippers that ends the game and wins it. Nobody overlooks that. */
export function plainWin(board: Board, seat: number, hoppers: readonly number[], budget: Budget): Choice | undefined {
  if (hoppers.length > FEW) return undefined;
  const judge = new Judge(board, PLAIN);
  const turns = new Turns(board, judge, budget);
  judge.price(seat);
  for (const from of hoppers) turns.listFrom(seat, from, REACH);
  for (let turn = turns.takeBest(0); turn !== STOP; turn = turns.takeBest(0)) {
    turns.play(seat, turn);
    const wins = board.survey() === 0 && judge.margin(seat) > 0;
    turns.undo(seat, turn);
    if (wins) return { hops: turns.hopsOf(turn), wins };
  }
  return undefined;
}
