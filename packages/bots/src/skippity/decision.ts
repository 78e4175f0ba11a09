import type { Budget } from '../core/budget.ts';
import type { KeyedRandom } from '../core/random.ts';
import type { Board } from './board.ts';
import type { Evaluator } from './evaluator.ts';
import type { SkillProfile } from './skill-profiles.ts';
import type { Turns } from './turns.ts';

/** What every stage of one decision works with. */
export interface Decision {
  readonly board: Board;
  readonly seat: number;
  readonly profile: SkillProfile;
  readonly budget: Budget;
  readonly random: KeyedRandom;
  readonly evaluator: Evaluator;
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
