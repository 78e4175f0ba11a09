import { byGame } from '../../app/feature.ts';
import type { Profile } from '../../profile/profile.ts';
import type { GameTrophies } from './trophy.ts';

/** These are in the first script, so that a trophy never waits for another. A game that has them has stages too. */
export const GAME_TROPHIES = byGame(
  import.meta.glob<GameTrophies>('./games/*/trophies.ts', { eager: true, import: 'trophies' }),
);

/** The ids of this build's games that have a journey. */
export const gamesWithJourney = ({ games }: Profile) => games.flatMap(({ id }) => (GAME_TROPHIES[id] ? id : []));

export const totalStars = (profile: Profile) =>
  profile.games.reduce((sum, { id }) => sum + profile.of(id).journey.summary().stars, 0);
