import type { SkippityPosition } from '@skiptable/engine/skippity';
import type { Budget } from '../core/budget.ts';
import { Board } from './board.ts';
import { Judge } from './judge.ts';
import type { Manner } from './manners.ts';
import { Search } from './search.ts';
import { Turns } from './turns.ts';

/**
 * What the table after a turn is worth to the seat that played it: at first glance, and with two players at each
 * further depth that the budget allows. Two turns from one position are compared at a depth that both reached.
 */
export function* appraise(
  before: SkippityPosition,
  after: SkippityPosition,
  manner: Manner,
  budget: Budget,
): Generator<void, number[], void> {
  const [seat, next] = [before.turn, after.turn];
  const board = new Board(after);
  // The scale depends on how much is left to capture, so it is set from the position that the turns share.
  const judge = new Judge(board, manner.taste, undefined, new Board(before));
  const turns = new Turns(board, judge, budget);
  judge.price(next);
  const glance =
    (board.players === 2 ? judge.lead(seat, next) : judge.worth(seat)) - manner.caution * turns.bestGain(next, false);
  if (board.players > 2) return [glance];
  return [
    glance,
    ...(yield* new Search({ board, seat, manner, budget, chance: () => 0, judge, turns }, Infinity).appraise(next)),
  ];
}
