import { browser } from '../browser.ts';
import type { Platform } from '../platform.ts';
import { BREAK_START_MS, loadScript, portal } from './portal.ts';

declare const PokiSDK: {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart: () => void): Promise<void>;
  shareableURL(parameters: Record<string, string>): Promise<string>;
  getURLParam(name: string): string | null | undefined;
};

let shared: string | null = null;

export const platform: Platform = {
  ...browser,
  takeShared() {
    const packed = shared;
    shared = null;
    return packed;
  },
  ...portal(async (commands) => {
    await loadScript('https://game-cdn.poki.com/scripts/v2/poki-sdk.js');
    // It rejects under an advert blocker, and Poki still wants the calls that follow.
    await PokiSDK.init().catch(() => {});
    platform.link = async (packed) => PokiSDK.shareableURL(packed ? { g: packed } : {});
    try {
      shared = PokiSDK.getURLParam('g') || null;
    } catch {
      // The lifecycle may work all the same.
    }
    commands.openShared();
    return {
      loaded: () => PokiSDK.gameLoadingFinished(),
      playing: (on) => (on ? PokiSDK.gameplayStart() : PokiSDK.gameplayStop()),
      async advert(started) {
        // Poki wants silence for the whole break, whether or not an advert comes.
        commands.mute(true);
        const timer = setTimeout(() => commands.mute(false), BREAK_START_MS);
        try {
          await PokiSDK.commercialBreak(started);
        } finally {
          clearTimeout(timer);
          commands.mute(false);
        }
      },
    };
  }),
};
