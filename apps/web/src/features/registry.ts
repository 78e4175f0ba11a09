import type { Feature } from '../app/feature.ts';
import analysis from './analysis/index.ts';
import daily from './daily/index.tsx';
import freePlay from './free-play/index.tsx';
import journey from './journey/index.tsx';
import lesson from './lesson/index.tsx';
import online from './online/index.tsx';
import puzzles from './puzzles/index.tsx';
import settings from './settings/index.tsx';
import statistics from './statistics/index.tsx';

export { Home } from './home/home.tsx';

/** What they add to a screen stands in this order. All but `freePlay` are optional. */
export const FEATURES: readonly Feature[] = [
  lesson,
  statistics,
  settings,
  journey,
  puzzles,
  daily,
  freePlay,
  online,
  analysis,
];
