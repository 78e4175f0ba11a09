/** What an opponent sees and cares for. Worth is in points, of which a stock card has a thousand. */
export interface Manner {
  /** How many cards in a row it plans, not counting the stock card. */
  readonly sight: number;
  /** The chance that it forgets to look at a discard pile, for each pile and each new hand or draw. */
  readonly lapses: number;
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

const EASY = { sight: 2, lapses: 0, wariness: 0, teamwork: 0, eagerness: 150, blur: 300, work: 2_000 };
const MEDIUM = { ...EASY, sight: 3, wariness: 0.2, eagerness: 130, blur: 200, work: 5_000 };
const HARD = { ...EASY, sight: 5, wariness: 0.5, teamwork: 0.4, eagerness: 70, blur: 130, work: 20_000 };

/** From Mouse to Owl. */
export const MANNERS: readonly Manner[] = [
  { ...EASY, lapses: 0.6, eagerness: 300, blur: 600 },
  { ...EASY, lapses: 0.4, eagerness: 250, blur: 500 },
  { ...EASY, lapses: 0.2, eagerness: 200, blur: 400 },
  EASY,
  { ...EASY, sight: 3, blur: 300 },
  MEDIUM,
  { ...MEDIUM, sight: 4, wariness: 0.3, teamwork: 0.2, eagerness: 110, blur: 180, work: 10_000 },
  HARD,
  { ...HARD, sight: 6, wariness: 0.7, teamwork: 0.7, eagerness: 45, blur: 80, work: 50_000 },
  { ...HARD, sight: Infinity, wariness: 1, teamwork: 1, eagerness: 0, blur: 0.1, work: 200_000 },
];
