import { byGame } from '../../app/feature.ts';
import type { Coach } from './coach.ts';

/** A game that has none can still be replayed. */
export const COACHES = byGame(import.meta.glob<Coach>('./games/*/coach.ts', { eager: true, import: 'coach' }));
