import type { SkippityPosition } from '@skiptable/engine/skippity';
import { KEEN, PLAIN, SHARP, type Taste } from './tastes.ts';

/** What an opponent sees. */
export interface Manner {
  readonly taste: Taste;
  /** The part of the skippers that can hop that it notices. */
  readonly notices: number;
  /** The part of its turns in which it notices only one skipper, and only its first hop. */
  readonly lapses: number;
  /** How many turns it sees among those that start with one hop. */
  readonly reach: number;
  /** How much the next seat's best reply counts at first glance. */
  readonly caution: number;
  /** How many turns it searches, its own included. At 0 it plays what looks best at first glance. */
  readonly depth: number;
  /** How many of its turns it plays on, at a table of three or more. */
  readonly field: number;
  /** How far off its judgement of a turn may be, in sets. */
  readonly blur: number;
  /** The work that it may do in all. Listing a turn costs one, and trying it a few more. */
  readonly work: number;
}

const EASY = { taste: PLAIN, notices: 0.4, lapses: 0, reach: 4, caution: 0, depth: 0, field: 1, blur: 0.2, work: 2e4 };
const MEDIUM = { ...EASY, taste: KEEN, notices: 0.8, reach: 12, caution: 0.35, blur: 0.1, work: 5e4 };
const HARD = { ...MEDIUM, notices: 1, reach: 100, caution: 0.8, depth: 2, field: 4, blur: 0.04, work: 1e5 };

/** From Mouse to Owl. */
const MANNERS: readonly Manner[] = [
  { ...EASY, notices: 1, reach: 30, lapses: 0.83 },
  { ...EASY, notices: 1, reach: 30, lapses: 0.65 },
  { ...EASY, notices: 1, reach: 30, lapses: 0.45 },
  EASY,
  { ...MEDIUM, notices: 1, reach: 30, caution: 0.6, lapses: 0.26 },
  MEDIUM,
  { ...MEDIUM, notices: 1, reach: 30, caution: 0.7, blur: 0.05 },
  HARD,
  { ...HARD, reach: 200, depth: 4, field: 8, blur: 0.01, work: 4e5 },
  { ...HARD, reach: 300, depth: Infinity, field: 16, blur: 1e-5, work: 8e6 },
];

/** How the opponent of this whole skill plays at this table. */
export function mannerAt(rung: number, { captured, board }: SkippityPosition): Manner {
  const manner = MANNERS[rung - 1];
  if (captured.length === 2) return rung > 8 ? { ...manner, taste: SHARP } : manner;
  // On the small board a few rollouts find all that many would, and would leave the best nothing to be better at.
  return rung === 8 && board.length < 10 ? { ...manner, depth: 0 } : manner;
}
