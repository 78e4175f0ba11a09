/** What an opponent sees and cares for. Worth is in points, of which a stock card has a thousand. */
export interface Manner {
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

/** From Mouse to Owl. */
export const MANNERS: readonly Manner[] = [
  { sight: 1, wariness: 0, teamwork: 0, eagerness: 400, blur: 1200, work: 2_000 },
  { sight: 1, wariness: 0, teamwork: 0, eagerness: 250, blur: 600, work: 2_000 },
  { sight: 2, wariness: 0, teamwork: 0, eagerness: 250, blur: 600, work: 2_000 },
  { sight: 2, wariness: 0, teamwork: 0, eagerness: 150, blur: 300, work: 2_000 },
  { sight: 3, wariness: 0, teamwork: 0, eagerness: 150, blur: 300, work: 5_000 },
  { sight: 3, wariness: 0.2, teamwork: 0, eagerness: 130, blur: 200, work: 5_000 },
  { sight: 4, wariness: 0.3, teamwork: 0.2, eagerness: 110, blur: 180, work: 10_000 },
  { sight: 5, wariness: 0.5, teamwork: 0.4, eagerness: 70, blur: 130, work: 20_000 },
  { sight: 6, wariness: 0.7, teamwork: 0.7, eagerness: 45, blur: 80, work: 50_000 },
  { sight: Infinity, wariness: 1, teamwork: 1, eagerness: 0, blur: 0.1, work: 200_000 },
];
