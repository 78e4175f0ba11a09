/** What an opponent sees and cares for. Worth is in points, of which a stock card has a thousand. */
export interface SkillProfile {
  readonly skill: number;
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

/** From Mouse to Owl, with `medium` and `hard` among them. */
export const SKILL_PROFILES: readonly SkillProfile[] = [
  { ...EASY, skill: 1, lapses: 0.78, eagerness: 520, blur: 1040 },
  { ...EASY, skill: 2, lapses: 0.6, eagerness: 350, blur: 700 },
  { ...EASY, skill: 3, lapses: 0.35, eagerness: 250, blur: 500 },
  { ...EASY, skill: 4 },
  { ...EASY, skill: 5, sight: 3, lapses: 0.31, work: 5_000 },
  { ...MEDIUM, skill: 6, lapses: 0.08, wariness: 0.1, eagerness: 140, blur: 240 },
  { ...MEDIUM, skill: 6.4 },
  { ...MEDIUM, skill: 7, sight: 4, teamwork: 0.1, blur: 245, work: 10_000 },
  { ...HARD, skill: 8, wariness: 0.35, teamwork: 0.3, eagerness: 100, blur: 170 },
  { ...HARD, skill: 8.4 },
  { ...HARD, skill: 9, sight: 6, wariness: 0.55, teamwork: 0.6, eagerness: 65, blur: 120 },
  { ...HARD, skill: 10, sight: Infinity, wariness: 1, teamwork: 1, eagerness: 0, blur: 0.1, work: 200_000 },
];
