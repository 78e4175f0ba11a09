import type { Feature } from '../app/feature.ts';

export { Home } from './home/home.tsx';

/** The features' folders. What they add to a screen stands in this order. */
const NAMES = [
  'guide',
  'statistics',
  'settings',
  'players',
  'journey',
  'puzzles',
  'daily',
  // The two that are not optional.
  'free-play',
  'setup',
  'online',
  'events',
  'analysis',
];

const FOUND = Object.values(import.meta.glob<Feature>('./*/index.tsx', { eager: true, import: 'default' }));

export const FEATURES = NAMES.map((name) => {
  const feature = FOUND.find((other) => other.name === name);
  if (!feature) throw new Error(`features/${name}/index.tsx must export a feature of that name`);
  return feature;
});
