import type { Game } from '@skiptable/engine';
import type { Store } from '../platform/platform.ts';
import { createBookmarks } from './bookmarks.ts';
import { createDailyResults } from './daily-results.ts';
import { createHistory } from './history.ts';
import { createJourney } from './journey.ts';
import { createOnlineResults } from './online-results.ts';
import { PUZZLE_RESULTS } from './puzzles.ts';
import { createSaves } from './saves.ts';
import { createSettings } from './settings.ts';
import { createSetup } from './setups.ts';
import { createStatistics } from './statistics.ts';
import { createStorage, type StorageTrouble } from './storage.ts';
import { createTokens } from './tokens.ts';
import { TROPHIES } from './trophies.ts';

/** All that is stored for the player. `table` names this one, in a page that may have several. */
export function createProfile(
  store: Store,
  games: readonly Game[],
  onTrouble: (trouble: StorageTrouble) => void,
  table?: string,
) {
  const storage = createStorage(store, onTrouble);
  const bookmarks = createBookmarks(storage, table);
  const gameProfile = (game: Game) => ({
    setup: createSetup(storage, game),
    saves: createSaves(storage, game, bookmarks),
    statistics: createStatistics(storage, game.id),
    online: createOnlineResults(storage, game.id),
    dailies: createDailyResults(storage, game.id),
    journey: createJourney(storage, game.id),
    puzzles: storage.slot(`puzzles/${game.id}`, PUZZLE_RESULTS),
  });
  const byGame = new Map(games.map((game) => [game.id, gameProfile(game)]));

  return {
    games,
    storage,
    bookmarks,
    history: createHistory(storage),
    settings: createSettings(storage),
    tokens: createTokens(storage),
    trophies: storage.slot('trophies', TROPHIES),
    /** As `of`, for an id that was stored, which may be missing or of a game that this build does not have. */
    find: (game: string | undefined) => (game === undefined ? undefined : byGame.get(game)),
    of(game: string) {
      const found = byGame.get(game);
      if (!found) throw new Error(`No game is called ${game}`);
      return found;
    },
  };
}

export type Profile = ReturnType<typeof createProfile>;
