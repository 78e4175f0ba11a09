import type { SkippityFeat } from './feats.ts';
import type { Layout } from './lay-out.ts';

/** A stage in short. `guests` are the skills of those who join its opponent. */
export interface Plan extends Partial<Omit<Layout, 'players'>> {
  readonly size: Layout['size'];
  readonly guests?: readonly number[];
  /** What the second star and the third ask for. */
  readonly second: readonly [SkippityFeat, number];
  readonly third: readonly [SkippityFeat, number];
}

/** Three to each opponent. `npm run bench:journey` shows what a change does. */
export const PLANS: readonly Plan[] = [
  // Mouse
  { size: 8, start: 10, boxed: 2, second: ['chain', 2], third: ['sets', 5] },
  { size: 8, start: 5, second: ['chain', 3], third: ['sets', 5] },
  { size: 8, boxed: 2, gaps: true, second: ['chain', 4], third: ['lead', 2] },
  // Wren
  { size: 8, start: 3, first: 1, second: ['colours', 3], third: ['lead', 2] },
  { size: 10, start: 2, second: ['sets', 8], third: ['chain', 5] },
  { size: 8, second: ['skippers', 26], third: ['spare', 4] },
  // Rabbit
  { size: 8, start: 2, gaps: true, boxed: 1, second: ['chain', 4], third: ['gift', 3] },
  { size: 8, start: 2, guests: [1], second: ['colours', 3], third: ['sets', 4] },
  { size: 8, first: 1, second: ['gift', 3], third: ['lead', 2] },
  // Frog
  { size: 10, start: 3, boxed: 5, second: ['chain', 4], third: ['spare', 4] },
  { size: 10, guests: [1, 2], second: ['sets', 4], third: ['chain', 5] },
  { size: 8, second: ['skippers', 26], third: ['gift', 2] },
  // Finch
  { size: 10, gaps: true, boxed: 2, second: ['colours', 3], third: ['chain', 5] },
  { size: 8, guests: [3], first: 1, second: ['chain', 4], third: ['spare', 3] },
  { size: 10, second: ['sets', 7], third: ['gift', 2] },
  // Otter
  { size: 8, start: 4, first: 1, second: ['sets', 4], third: ['lead', 2] },
  { size: 10, guests: [4], second: ['skippers', 31], third: ['colours', 4] },
  { size: 8, boxed: 2, second: ['spare', 6], third: ['chain', 3] },
  // Badger
  { size: 8, start: 2, gaps: true, first: 1, second: ['lead', 1], third: ['gift', 2] },
  { size: 8, guests: [3, 5], second: ['chain', 3], third: ['sets', 3] },
  { size: 8, first: 1, second: ['skippers', 25], third: ['colours', 3] },
  // Fox
  { size: 10, start: 3, boxed: 6, first: 1, second: ['chain', 3], third: ['gift', 2] },
  { size: 8, guests: [5], first: 1, second: ['spare', 5], third: ['sets', 3] },
  { size: 10, second: ['chain', 3], third: ['sets', 6] },
  // Lynx
  { size: 8, start: 2, first: 1, second: ['gift', 2], third: ['sets', 4] },
  { size: 8, start: 2, boxed: 2, gaps: true, first: 1, second: ['chain', 3], third: ['spare', 4] },
  { size: 8, first: 1, second: ['chain', 3], third: ['skippers', 26] },
  // Owl
  { size: 8, start: 3, first: 1, second: ['lead', 1], third: ['chain', 3] },
  { size: 8, second: ['gift', 3], third: ['chain', 3] },
  { size: 10, first: 1, second: ['sets', 5], third: ['chain', 4] },
];
