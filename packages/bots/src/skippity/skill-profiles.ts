import type { SkippityPosition } from '@skiptable/engine/skippity';
import { pickProfile } from '../core/pick-profile.ts';
import type { KeyedRandom } from '../core/random.ts';
import { DEEP_SEARCH_WEIGHTS, SET_WEIGHTS, SIMPLE_WEIGHTS, type Weights } from './weights.ts';

/** What an opponent sees. */
export interface SkillProfile {
  readonly skill: number;
  readonly weights: Weights;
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

const EASY = {
  weights: SIMPLE_WEIGHTS,
  notices: 0.4,
  lapses: 0,
  reach: 4,
  caution: 0,
  depth: 0,
  field: 1,
  blur: 0.2,
  work: 2e4,
};
const MEDIUM = { ...EASY, weights: SET_WEIGHTS, notices: 0.8, reach: 12, caution: 0.35, blur: 0.1, work: 5e4 };
const HARD = { ...MEDIUM, notices: 1, reach: 100, caution: 0.8, depth: 2, field: 4, blur: 0.04, work: 1e5 };

/** Sees more than `easy` does, when it looks. */
const DISTRACTED = { ...EASY, notices: 1, reach: 30 };

/** From Mouse to Owl, with `medium` and `hard` among them. */
const SKILL_PROFILES: readonly SkillProfile[] = [
  { ...DISTRACTED, skill: 1, lapses: 0.83 },
  { ...DISTRACTED, skill: 2, lapses: 0.655 },
  { ...DISTRACTED, skill: 3, lapses: 0.45 },
  { ...EASY, skill: 4 },
  { ...MEDIUM, skill: 5, notices: 1, reach: 30, caution: 0.6, lapses: 0.26 },
  { ...MEDIUM, skill: 6, lapses: 0.02 },
  { ...MEDIUM, skill: 6.4 },
  { ...HARD, skill: 7, lapses: 0.085 },
  { ...HARD, skill: 8, blur: 0.05 },
  { ...HARD, skill: 8.4 },
  { ...HARD, skill: 9, depth: Infinity, field: 8, blur: 0.01, work: 4e5 },
  { ...HARD, skill: 10, reach: 300, depth: Infinity, field: 16, blur: 1e-5, work: 8e6 },
];

/** How one decision is made at this skill and this table. */
export function profileAt(skill: number, { captured, board }: SkippityPosition, random: KeyedRandom): SkillProfile {
  const profile = pickProfile(SKILL_PROFILES, skill, random);
  const searchesDeep = profile.depth === Infinity;
  // On the small board a few rollouts find all that many would, and would leave the best nothing to be better at.
  if (captured.length > 2) return board.length < 10 && !searchesDeep ? { ...profile, depth: 0 } : profile;
  // A deep search gains far more against one rival than rollouts do against several, so only here does Lynx lapse.
  return searchesDeep ? { ...profile, weights: DEEP_SEARCH_WEIGHTS, lapses: profile.skill === 9 ? 0.025 : 0 } : profile;
}
