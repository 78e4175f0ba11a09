import type { Level } from '@skiptable/engine';
import type { SkippityPosition } from '@skiptable/engine/skippity';
import { KEEN, PLAIN, SHARP, type Taste } from './tastes.ts';

/** What a level sees. */
export interface Skill {
  readonly taste: Taste;
  /** The part of the skippers that can hop that it notices. */
  readonly notices: number;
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

const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: { taste: PLAIN, notices: 0.4, reach: 4, caution: 0, depth: 0, field: 1, blur: 0.2, work: 20_000 },
  medium: { taste: KEEN, notices: 0.8, reach: 12, caution: 0.35, depth: 0, field: 1, blur: 0.1, work: 50_000 },
  hard: { taste: KEEN, notices: 1, reach: 100, caution: 0.8, depth: 2, field: 4, blur: 0.04, work: 100_000 },
  expert: { taste: KEEN, notices: 1, reach: 300, caution: 0.8, depth: Infinity, field: 16, blur: 1e-5, work: 8e6 },
};

/** A level's skill at this table. */
export function skillAt(level: Level, { captured, board }: SkippityPosition): Skill {
  if (captured.length === 2) return level === 'expert' ? { ...SKILLS.expert, taste: SHARP } : SKILLS[level];
  // On the small board a few rollouts find all that many would, and would leave the expert nothing to be better at.
  return level === 'hard' && board.length < 10 ? { ...SKILLS.hard, depth: 0 } : SKILLS[level];
}
