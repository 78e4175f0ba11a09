import { skipBoJourney } from '../skip-bo/journey/index.ts';
import { skippityJourney } from '../skippity/journey/index.ts';
import type { Journey } from './journey.ts';

/** By the games' ids. They are apart from the registry of games, since a first move needs none of this. */
export const JOURNEYS: Readonly<Record<string, Journey>> = { skippity: skippityJourney, 'skip-bo': skipBoJourney };

export function journeyOf(game: string): Journey {
  const found = JOURNEYS[game];
  if (!found) throw new Error(`No journey is called ${game}`);
  return found;
}
