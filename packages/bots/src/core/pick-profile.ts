import type { KeyedRandom } from './random.ts';

export const TOP_SKILL = 10;

/** The key of the random number that picks a decision's profile. */
const KEY = -0x5eed;

/**
 * The profile, of these in rising order, with which one decision is made. A skill of 3.25 makes a quarter of its decisions
 * as 4 would and the rest as 3 would, so strength has no jump in it.
 */
export function pickProfile<Profile extends { readonly skill: number }>(
  profiles: readonly Profile[],
  skill: number,
  random: KeyedRandom,
) {
  const above = profiles.findIndex((profile) => profile.skill >= skill);
  const [low, high] = [profiles[Math.max(0, above - 1)], profiles[above]];
  return high.skill - skill > (high.skill - low.skill) * random(KEY) ? low : high;
}
