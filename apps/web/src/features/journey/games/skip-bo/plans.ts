import type { SkipBoFeat } from './feats.ts';

/** A stage in short. `guests` are the skills of those who join its opponent, and `partner` that of the player's. */
export interface Plan {
  readonly rules: 'open' | 'classic';
  readonly restart?: true;
  /** Each stock on the player's side, and each of the others. */
  readonly stocks: readonly [number, number];
  readonly guests?: readonly number[];
  readonly partner?: number;
  readonly first?: number;
  /** What the second star and the third ask for. */
  readonly second: readonly [SkipBoFeat, number];
  readonly third: readonly [SkipBoFeat, number];
}

/** Against Mouse, Wren and Rabbit, under the rules that the player has chosen. `npm run bench:journey` shows what a change does. */
export const FIRST_PLANS: Readonly<Record<Plan['rules'], readonly Plan[]>> = {
  open: [
    { rules: 'open', stocks: [10, 20], second: ['run', 3], third: ['ahead', 15] },
    { rules: 'open', stocks: [14, 20], second: ['cards', 8], third: ['piles', 3] },
    { rules: 'open', stocks: [15, 20], second: ['discards', 2], third: ['run', 5] },
    { rules: 'open', stocks: [15, 19], second: ['turns', 8], third: ['hands', 1] },
    { rules: 'open', stocks: [16, 19], second: ['ahead', 10], third: ['piles', 4] },
    { rules: 'open', stocks: [10, 23], first: 1, second: ['run', 4], third: ['discards', 4] },
    { rules: 'open', stocks: [15, 16], second: ['piles', 4], third: ['turns', 8] },
    { rules: 'open', stocks: [13, 15], guests: [1], second: ['cards', 8], third: ['ahead', 10] },
    { rules: 'open', stocks: [11, 21], first: 1, second: ['discards', 4], third: ['run', 5] },
  ],
  classic: [
    { rules: 'classic', stocks: [5, 14], second: ['run', 2], third: ['ahead', 11] },
    { rules: 'classic', stocks: [6, 14], second: ['cards', 6], third: ['piles', 2] },
    { rules: 'classic', stocks: [5, 12], second: ['discards', 2], third: ['run', 3] },
    { rules: 'classic', stocks: [7, 13], second: ['turns', 10], third: ['hands', 1] },
    { rules: 'classic', stocks: [7, 12], second: ['ahead', 7], third: ['piles', 2] },
    { rules: 'classic', stocks: [8, 13], first: 1, second: ['run', 3], third: ['discards', 6] },
    { rules: 'classic', stocks: [9, 13], second: ['piles', 3], third: ['turns', 11] },
    { rules: 'classic', stocks: [7, 13], guests: [1], second: ['cards', 7], third: ['ahead', 8] },
    { rules: 'classic', stocks: [10, 13], first: 1, second: ['discards', 4], third: ['run', 5] },
  ],
};

/** Three to each further opponent. */
export const LATER_PLANS: readonly Plan[] = [
  // Frog
  { rules: 'open', stocks: [12, 11], partner: 6, guests: [2], second: ['borrowed', 8], third: ['run', 10] },
  { rules: 'classic', restart: true, stocks: [10, 13], second: ['turns', 15], third: ['hands', 1] },
  { rules: 'open', stocks: [20, 16], second: ['cards', 13], third: ['ahead', 11] },
  // Finch
  { rules: 'classic', stocks: [7, 12], guests: [2, 3], second: ['run', 4], third: ['turns', 6] },
  { rules: 'classic', stocks: [7, 7], partner: 7, guests: [4], second: ['borrowed', 4], third: ['piles', 2] },
  { rules: 'classic', stocks: [12, 13], second: ['discards', 7], third: ['ahead', 8] },
  // Otter
  { rules: 'open', stocks: [12, 21], first: 1, second: ['hands', 1], third: ['run', 7] },
  { rules: 'classic', restart: true, stocks: [9, 11], guests: [4], second: ['piles', 2], third: ['cards', 12] },
  { rules: 'classic', stocks: [14, 15], second: ['run', 5], third: ['turns', 18] },
  // Badger
  { rules: 'open', restart: true, stocks: [20, 15], second: ['piles', 8], third: ['ahead', 8] },
  {
    rules: 'classic',
    stocks: [8, 7],
    partner: 8,
    guests: [6],
    first: 1,
    second: ['borrowed', 5],
    third: ['cards', 13],
  },
  { rules: 'classic', stocks: [14, 14], first: 1, second: ['discards', 10], third: ['hands', 2] },
  // Fox
  { rules: 'open', stocks: [14, 19], first: 1, second: ['cards', 14], third: ['turns', 9] },
  { rules: 'classic', stocks: [9, 10], guests: [6], second: ['run', 4], third: ['ahead', 7] },
  { rules: 'classic', restart: true, stocks: [15, 15], second: ['piles', 5], third: ['hands', 2] },
  // Lynx
  { rules: 'classic', stocks: [9, 7], partner: 8, guests: [8], second: ['borrowed', 6], third: ['run', 7] },
  { rules: 'open', stocks: [16, 19], first: 1, second: ['discards', 4], third: ['ahead', 7] },
  { rules: 'classic', stocks: [10, 10], guests: [7, 8], second: ['cards', 11], third: ['turns', 7] },
  // Owl
  { rules: 'classic', stocks: [20, 20], first: 1, second: ['run', 7], third: ['piles', 7] },
  { rules: 'classic', restart: true, stocks: [14, 11], guests: [9], second: ['hands', 1], third: ['cards', 18] },
  { rules: 'classic', stocks: [24, 20], first: 1, second: ['run', 7], third: ['ahead', 8] },
];
