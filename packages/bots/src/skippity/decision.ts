import type { Budget } from '../core/budget.ts';
import type { Chance } from '../core/chance.ts';
import type { Board } from './board.ts';
import type { Judge } from './judge.ts';
import type { Manner } from './manners.ts';
import type { Turns } from './turns.ts';

/** What every stage of one decision works with. */
export interface Decision {
  readonly board: Board;
  readonly seat: number;
  readonly manner: Manner;
  readonly budget: Budget;
  readonly chance: Chance;
  readonly judge: Judge;
  readonly turns: Turns;
}

/** A way to play the turn. */
export interface Option {
  readonly turn: number;
  /** The error in the level's judgement of it. */
  readonly blur: number;
  value: number;
}

/** Sorts the best first. */
export const byValue = (a: Option, b: Option) => b.value - a.value;
