import { browserLanguages, browserStore } from '../browser.ts';
import type { Platform } from '../platform.ts';
import { BREAK_END_MS, loadScript, portal } from './portal.ts';

declare const gdsdk: { showAd(): Promise<unknown> };
/** Put in by the build. */
declare const PORTAL_GAME_ID: string;

export const platform: Platform = {
  store: browserStore,
  languages: browserLanguages,
  ...portal(
    (remote) =>
      new Promise((resolve, reject) => {
        let onAdvert = () => {};
        let watchdog: ReturnType<typeof setTimeout> | undefined;

        // The SDK also pauses the game unasked, for an advert of its own.
        function hold(on: boolean) {
          clearTimeout(watchdog);
          if (on) watchdog = setTimeout(hold, BREAK_END_MS, false);
          if (on) onAdvert();
          remote.hold(on);
        }

        function advert(started: () => void) {
          onAdvert = started;
          return gdsdk.showAd();
        }

        function onEvent({ name }: { name: string }) {
          if (name === 'SDK_READY') resolve({ advert });
          if (name === 'SDK_ERROR') resolve({});
          if (name === 'SDK_GAME_PAUSE' || name === 'SDK_GAME_START') hold(name === 'SDK_GAME_PAUSE');
        }

        Object.assign(window, { GD_OPTIONS: { gameId: PORTAL_GAME_ID, onEvent } });
        loadScript('https://html5.api.gamedistribution.com/main.min.js', 'gamedistribution-jssdk').catch(reject);
      }),
  ),
};
