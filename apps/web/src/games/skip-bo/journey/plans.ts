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

/** Three to each opponent. `npm run bench:journey` shows what a change does. */
export const PLANS: readonly Plan[] = [
  // Mouse
  { rules: 'open', stocks: [6, 12], second: ['run', 2], third: ['ahead', 8] },
  { rules: 'open', stocks: [10, 14], second: ['cards', 6], third: ['piles', 2] },
  { rules: 'classic', stocks: [5, 10], second: ['discards', 3], third: ['run', 2] },
  // Wren
  { rules: 'open', stocks: [10, 12], second: ['hands', 1], third: ['turns', 5] },
  { rules: 'classic', stocks: [7, 12], second: ['piles', 2], third: ['ahead', 7] },
  { rules: 'open', stocks: [10, 15], first: 1, second: ['run', 3], third: ['discards', 5] },
  // Rabbit
  { rules: 'open', restart: true, stocks: [12, 14], second: ['piles', 3], third: ['turns', 8] },
  { rules: 'classic', stocks: [7, 12], guests: [1], second: ['cards', 8], third: ['ahead', 6] },
  { rules: 'classic', stocks: [10, 13], first: 1, second: ['discards', 8], third: ['run', 3] },
  // Frog
  { rules: 'open', stocks: [7, 9], partner: 6, guests: [2], second: ['borrowed', 3], third: ['run', 4] },
  { rules: 'classic', restart: true, stocks: [10, 13], second: ['hands', 2], third: ['turns', 12] },
  { rules: 'open', stocks: [15, 15], second: ['cards', 10], third: ['ahead', 7] },
  // Finch
  { rules: 'open', stocks: [8, 11], guests: [2, 3], second: ['run', 3], third: ['turns', 5] },
  { rules: 'classic', stocks: [7, 8], partner: 7, guests: [4], second: ['borrowed', 5], third: ['piles', 3] },
  { rules: 'classic', stocks: [12, 13], second: ['discards', 10], third: ['ahead', 5] },
  // Otter
  { rules: 'open', stocks: [12, 15], first: 1, second: ['hands', 2], third: ['run', 4] },
  { rules: 'classic', restart: true, stocks: [9, 12], guests: [4], second: ['piles', 3], third: ['cards', 12] },
  { rules: 'classic', stocks: [15, 15], second: ['run', 3], third: ['turns', 16] },
  // Badger
  { rules: 'open', restart: true, stocks: [20, 20], second: ['piles', 5], third: ['ahead', 7] },
  {
    rules: 'classic',
    stocks: [8, 8],
    partner: 8,
    guests: [6],
    first: 1,
    second: ['borrowed', 6],
    third: ['cards', 14],
  },
  { rules: 'classic', stocks: [15, 15], first: 1, second: ['discards', 14], third: ['hands', 3] },
  // Fox
  { rules: 'open', stocks: [14, 15], first: 1, second: ['cards', 10], third: ['turns', 8] },
  { rules: 'classic', stocks: [9, 11], guests: [6], second: ['run', 3], third: ['ahead', 5] },
  { rules: 'classic', restart: true, stocks: [16, 15], second: ['piles', 5], third: ['hands', 3] },
  // Lynx
  { rules: 'classic', stocks: [9, 8], partner: 8, guests: [8], second: ['borrowed', 7], third: ['run', 4] },
  { rules: 'open', stocks: [15, 15], first: 1, second: ['discards', 10], third: ['ahead', 5] },
  { rules: 'classic', stocks: [10, 10], guests: [7, 8], second: ['cards', 10], third: ['turns', 10] },
  // Owl
  { rules: 'classic', stocks: [20, 20], first: 1, second: ['run', 3], third: ['piles', 6] },
  { rules: 'classic', restart: true, stocks: [12, 12], guests: [9], second: ['hands', 2], third: ['cards', 14] },
  { rules: 'classic', stocks: [25, 20], first: 1, second: ['run', 4], third: ['ahead', 4] },
];
