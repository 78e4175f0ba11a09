import type { Game } from '@skiptable/engine';
import type { Store } from '../platform/platform.ts';
import { createDailyResults } from './daily-results.ts';
import { createSaves } from './saves.ts';
import { createSettings } from './settings.ts';
import { createSetup } from './setups.ts';
import { createStatistics } from './statistics.ts';
import { createStorage, type StorageTrouble } from './storage.ts';
import { createTokens } from './tokens.ts';

/** All that is stored for the player. */
export function createProfile(store: Store, games: readonly Game[], onTrouble: (trouble: StorageTrouble) => void) {
  const storage = createStorage(store, onTrouble);
  const gameProfile = (game: Game) => ({
    setup: createSetup(storage, game),
    saves: createSaves(storage, game),
    statistics: createStatistics(storage, game.id),
    dailies: createDailyResults(storage, game.id),
  });
  const byGame = new Map(games.map((game) => [game.id, gameProfile(game)]));

  return {
    storage,
    settings: createSettings(storage),
    tokens: createTokens(storage),
    of(game: string) {
      const found = byGame.get(game);
      if (!found) throw new Error(`No game is called ${game}`);
      return found;
    },
  };
}

export type Profile = ReturnType<typeof createProfile>;
