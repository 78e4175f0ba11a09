import type { Platform } from '../platform.ts';
import { oneTextStore } from './one-text-store.ts';
import { portal } from './portal.ts';

interface Playables {
  readonly IN_PLAYABLES_ENV: boolean;
  readonly game: {
    firstFrameReady(): void;
    gameReady(): void;
    loadData(): Promise<string>;
    saveData(text: string): Promise<void>;
  };
  readonly system: {
    isAudioEnabled(): boolean;
    onAudioEnabledChange(listener: (enabled: boolean) => void): void;
    onPause(listener: () => void): void;
    onResume(listener: () => void): void;
    getLanguage(): Promise<string>;
  };
}

declare const ytgame: Playables;

// Playables allows none of the browser's own means, even as a fallback.
const { store, attach } = oneTextStore();
let language = 'en';

/** The page's first tag has loaded it by now, if anything will. */
function findSdk(): Playables {
  if (typeof ytgame === 'undefined' || !ytgame.IN_PLAYABLES_ENV) throw new Error('Not inside Playables');
  return ytgame;
}

export const platform: Platform = {
  forbids: ['sharing', 'names', 'downloads', 'uploads'],
  store,
  languages: () => [language],
  ...portal(async (commands) => {
    const attached = attach(
      async () => findSdk().game.loadData(),
      (text) => ytgame.game.saveData(text),
    );
    const { game, system } = findSdk();
    commands.mute(!system.isAudioEnabled());
    system.onAudioEnabledChange((enabled) => commands.mute(!enabled));
    system.onPause(() => commands.hold(true));
    system.onResume(() => commands.hold(false));
    const spoken = (async () => {
      language = await system.getLanguage();
    })();
    // YouTube shows its own spinner until it hears from the game, so slow saves must not hold that up for long.
    await Promise.race([Promise.allSettled([attached, spoken]), new Promise((resolve) => setTimeout(resolve, 2000))]);
    return {
      loaded() {
        game.firstFrameReady();
        game.gameReady();
      },
    };
  }),
};
