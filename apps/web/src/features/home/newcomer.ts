import type { Profile } from '../../profile/profile.ts';
import { isFreeGame } from '../../profile/saves.ts';

const SHOWS_ALL = 'home/all';

/** Until a game is finished the home screen shows little, unless the player has asked for the rest or has found it. */
export function showsAll(profile: Profile): boolean {
  const hasGoneFurther = ({ id }: { id: string }) => {
    const { experience, saves, puzzles } = profile.of(id);
    return experience.finished() > 0 || !saves.all().every(isFreeGame) || puzzles.solvedCount() > 0;
  };
  return profile.preferences.get(SHOWS_ALL) === true || profile.games.some(hasGoneFurther);
}

export const showAll = (profile: Profile) => profile.preferences.set({ [SHOWS_ALL]: true });
