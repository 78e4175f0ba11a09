import { skipBoCoach } from '../skip-bo/coach/why.ts';
import { skippityCoach } from '../skippity/coach/why.ts';
import type { Coach } from './coach.ts';

/** By the games' ids. They are apart from the registry of games, since a first move needs none of this. */
const COACHES: Readonly<Record<string, Coach>> = { skippity: skippityCoach, 'skip-bo': skipBoCoach };

export function coachOf(game: string): Coach {
  const found = COACHES[game];
  if (!found) throw new Error(`No coach knows ${game}`);
  return found;
}
