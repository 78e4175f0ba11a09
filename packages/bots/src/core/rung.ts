import type { Chance } from './chance.ts';

export const TOP_SKILL = 10;

/** The key to a decision's luck that picks its rung. */
const KEY = -0x5eed;

/**
 * The rung, of these in rising order, on which one decision is made. A skill of 3.25 makes a quarter of its decisions
 * as 4 would and the rest as 3 would, so strength has no jump in it.
 */
export function rungOf<Rung extends { readonly skill: number }>(rungs: readonly Rung[], skill: number, chance: Chance) {
  const above = rungs.findIndex((rung) => rung.skill >= skill);
  const [low, high] = [rungs[Math.max(0, above - 1)], rungs[above]];
  return high.skill - skill > (high.skill - low.skill) * chance(KEY) ? low : high;
}
