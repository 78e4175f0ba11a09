import type { Level } from '@skiptable/engine';

/** What a level sees and cares for. Worth is in points, of which a stock card has about a hundred. */
export interface Skill {
  /** How many cards in a row it plans. */
  readonly sight: number;
  /** What it costs to be sure that the next player can play their stock card. */
  readonly wariness: number;
  /** What it gains by building any card at all. */
  readonly eagerness: number;
  /** What a wild is worth in reserve. */
  readonly wild: number;
  /** How much the order of its discard piles matters. */
  readonly tidiness: number;
  /** How far off its judgement may be. */
  readonly blur: number;
  /** The tables that it may judge in all. */
  readonly work: number;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: { sight: 2, wariness: 0, eagerness: 14, wild: 24, tidiness: 0.3, blur: 10, work: 5_000 },
  medium: { sight: 4, wariness: 15, eagerness: 5, wild: 30, tidiness: 0.8, blur: 5, work: 20_000 },
  hard: { sight: 9, wariness: 50, eagerness: 0, wild: 35, tidiness: 1, blur: 4, work: 50_000 },
  expert: { sight: Infinity, wariness: 80, eagerness: 0, wild: 35, tidiness: 1, blur: 0.01, work: 300_000 },
};
