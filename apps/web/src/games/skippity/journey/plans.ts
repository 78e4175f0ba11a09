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
  { size: 8, start: 2, boxed: 2, second: ['chain', 2], third: ['sets', 4] },
  { size: 8, start: 1, second: ['chain', 3], third: ['sets', 5] },
  { size: 8, boxed: 2, gaps: true, second: ['chain', 4], third: ['lead', 2] },
  // Wren
  { size: 8, start: 1, first: 1, second: ['colours', 3], third: ['lead', 2] },
  { size: 10, start: 1, second: ['sets', 8], third: ['chain', 5] },
  { size: 8, second: ['skippers', 27], third: ['spare', 5] },
  // Rabbit
  { size: 8, start: 1, gaps: true, boxed: 1, second: ['chain', 4], third: ['gift', 3] },
  { size: 8, start: 1, guests: [1], second: ['sets', 4], third: ['colours', 3] },
  { size: 8, first: 1, second: ['gift', 3], third: ['lead', 2] },
  // Frog
  { size: 10, start: 1, boxed: 5, second: ['chain', 4], third: ['spare', 5] },
  { size: 10, start: 1, guests: [1, 2], second: ['sets', 5], third: ['chain', 5] },
  { size: 8, second: ['skippers', 27], third: ['gift', 2] },
  // Finch
  { size: 10, start: 1, gaps: true, boxed: 2, second: ['colours', 4], third: ['chain', 6] },
  { size: 8, start: 1, guests: [3], first: 1, second: ['chain', 3], third: ['spare', 3] },
  { size: 10, second: ['sets', 8], third: ['gift', 3] },
  // Otter
  { size: 8, start: 1, first: 1, second: ['sets', 5], third: ['lead', 2] },
  { size: 10, start: 1, guests: [4], second: ['skippers', 32], third: ['colours', 4] },
  { size: 8, boxed: 2, second: ['spare', 4], third: ['chain', 4] },
  // Badger
  { size: 8, start: 1, gaps: true, first: 1, second: ['gift', 3], third: ['lead', 2] },
  { size: 8, start: 1, guests: [5, 6], second: ['sets', 3], third: ['chain', 4] },
  { size: 8, first: 1, second: ['skippers', 26], third: ['colours', 4] },
  // Fox
  { size: 10, start: 1, boxed: 6, first: 1, second: ['chain', 3], third: ['gift', 2] },
  { size: 8, start: 1, guests: [7], first: 1, second: ['spare', 4], third: ['sets', 4] },
  { size: 10, second: ['sets', 8], third: ['chain', 5] },
  // Lynx
  { size: 8, start: 1, second: ['sets', 5], third: ['gift', 2] },
  { size: 8, boxed: 2, gaps: true, first: 1, second: ['colours', 3], third: ['spare', 3] },
  { size: 8, first: 1, second: ['chain', 3], third: ['skippers', 26] },
  // Owl
  { size: 8, start: 1, first: 1, second: ['chain', 3], third: ['sets', 5] },
  { size: 8, second: ['gift', 3], third: ['colours', 3] },
  { size: 10, first: 1, second: ['chain', 4], third: ['sets', 8] },
];
