import type { Level } from '@skiptable/engine';

/** What a level sees and cares for. Worth is in points, of which a stock card has a thousand. */
export interface Skill {
  /** How many cards in a row it plans, not counting the stock card. */
  readonly sight: number;
  /** How much it heeds the next player's chances, from 0 to 1. */
  readonly wariness: number;
  /** How far it judges the table as a pair's, from 0 to 1. At 0 it thinks as if alone, and notices a partner's cards less. */
  readonly teamwork: number;
  /** What it gains by building any card at all, unless it is on the way to its stock card. */
  readonly eagerness: number;
  /** How far off its judgement may be. */
  readonly blur: number;
  /** The tables that it may judge in all. */
  readonly work: number;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: { sight: 2, wariness: 0, teamwork: 0, eagerness: 150, blur: 300, work: 2_000 },
  medium: { sight: 3, wariness: 0.2, teamwork: 0, eagerness: 130, blur: 200, work: 5_000 },
  hard: { sight: 5, wariness: 0.5, teamwork: 0.4, eagerness: 70, blur: 130, work: 20_000 },
  expert: { sight: Infinity, wariness: 1, teamwork: 1, eagerness: 0, blur: 0.1, work: 200_000 },
};
