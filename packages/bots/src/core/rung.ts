import type { Chance } from './chance.ts';

export const TOP_RUNG = 10;

/** No square or table is asked for by this key. */
const KEY = -0x5eed;

/**
 * The whole skill at which one decision is made. A skill of 3.25 makes a quarter of its decisions as 4 would and the
 * rest as 3 would, so strength has no jump in it.
 */
export const rungOf = (skill: number, chance: Chance) => Math.floor(skill + chance(KEY));
