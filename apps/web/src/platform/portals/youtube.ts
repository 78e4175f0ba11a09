import type { Platform } from '../platform.ts';
import { oneTextStore } from './one-text-store.ts';
import { loadScript, portal } from './portal.ts';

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

// Playables allows neither the browser's storage nor its language, even as a fallback.
const { store, attach } = oneTextStore();
let language = 'en';

async function findSdk(): Promise<Playables> {
  if (typeof ytgame === 'undefined') await loadScript('https://www.youtube.com/game_api/v1');
  if (!ytgame.IN_PLAYABLES_ENV) throw new Error('Not inside Playables');
  return ytgame;
}

export const platform: Platform = {
  store,
  languages: () => [language],
  ...portal(async (remote) => {
    const sdk = findSdk();
    async function load() {
      const { game, system } = await sdk;
      const [text, tag] = await Promise.all([game.loadData(), system.getLanguage().catch(() => language)]);
      language = tag;
      return text;
    }
    const attached = attach(load, (text) => ytgame.game.saveData(text));
    const { game, system } = await sdk;
    remote.mute(!system.isAudioEnabled());
    system.onAudioEnabledChange((enabled) => remote.mute(!enabled));
    system.onPause(() => remote.hold(true));
    system.onResume(() => remote.hold(false));
    // YouTube shows its own spinner until it hears from the game, so slow saves must not hold that up for long.
    await Promise.race([attached, new Promise((resolve) => setTimeout(resolve, 2000))]);
    return {
      loaded() {
        game.firstFrameReady();
        game.gameReady();
      },
    };
  }),
};
