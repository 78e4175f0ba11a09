import type { Level } from '@skiptable/engine';

/** Far above any lead in sets. */
export const WIN = 1000;

/** What a level sees. */
export interface Skill {
  /** The chance of noticing each skipper that can hop. */
  readonly notices: number;
  /** How many hops of one skipper's chains it follows. */
  readonly reach: number;
  /** How much the best turn just beyond its search counts. */
  readonly caution: number;
  /** How many turns it looks ahead, its own included. */
  readonly depth: number;
  /** What winning adds to a lead. Kept low in a shallow search, which would give up skippers to put off a loss. */
  readonly stakes: number;
  /** How far off its judgement of a turn may be, in sets. */
  readonly blur: number;
  /** The hops that it may try in all. */
  readonly work: number;
}

const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: { notices: 0.4, reach: 4, caution: 0, depth: 1, stakes: 0, blur: 0.2, work: 20_000 },
  medium: { notices: 0.8, reach: 24, caution: 0.35, depth: 1, stakes: 0, blur: 0.1, work: 50_000 },
  hard: { notices: 1, reach: 200, caution: 0.7, depth: 2, stakes: 0.1, blur: 0.04, work: 150_000 },
  expert: { notices: 1, reach: 600, caution: 0.7, depth: Infinity, stakes: WIN, blur: 0.0001, work: 2_000_000 },
};

/**
 * A level's skill at a table of this size. Several rivals do not gang up, and a deep search that fears they might plays
 * timidly. So it looks no further than the next seat, and takes more care over what it leaves there.
 */
export function skillAt(level: Level, players: number): Skill {
  const skill = SKILLS[level];
  return players === 2 ? skill : { ...skill, depth: 1, caution: 1.4 * skill.caution };
}
