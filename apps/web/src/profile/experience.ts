import type { createJourney } from './journey.ts';
import type { Preferences } from './preferences.ts';
import type { Results } from './results.ts';
import type { Saves } from './saves.ts';
import type { createSetup } from './setups.ts';
import type { createStatistics } from './statistics.ts';

interface Progress {
  readonly results: Results;
  readonly saves: Saves;
  readonly setup: ReturnType<typeof createSetup>;
  readonly statistics: ReturnType<typeof createStatistics>;
  readonly journey: ReturnType<typeof createJourney>;
}

/** So many games are "a few". */
export const FIRST_GAMES = 3;

/** How well a player knows one game, which decides how much they are shown and asked. */
export function createExperience(preferences: Preferences, game: string, progress: Progress) {
  const { results, saves, setup, statistics, journey } = progress;
  const [knowsRules, answer] = [`knows/${game}`, `answer/${game}`];
  const hasOldGames = () => statistics.undated().length > 0;

  /** In any mode. Format 1 kept only a tally of most games. */
  const finished = () =>
    Math.max(results.all().length, results.replays().length, journey.marks().length, hasOldGames() ? FIRST_GAMES : 0);

  return {
    finished,
    /** Nothing says that they have met the game. */
    isNew: () => !preferences.get(knowsRules) && !setup.load() && saves.all().length === 0 && finished() === 0,
    /** They have been through the guided game, or have no need of it. */
    learnRules: () => preferences.set({ [knowsRules]: true }),
    /** Whether they have finished a game whose rules were theirs to choose. */
    hasOwnRules: () =>
      hasOldGames() ||
      journey.marks().length > 0 ||
      results.all().some(({ id, met }) => met !== 'online' && !id.startsWith('daily/')),
    /** What they said to the game's one question. */
    answer: () => preferences.get(answer),
    setAnswer: (value: string) => preferences.set({ [answer]: value }),
  };
}
