import { browser } from '../browser.ts';
import type { Platform } from '../platform.ts';
import { BREAK_END_MS, loadScript, portal } from './portal.ts';

declare const gdsdk: { showAd(): Promise<unknown> };
/** Put in by the build. */
declare const PORTAL_GAME_ID: string;

export const platform: Platform = {
  ...browser,
  demands: ['music', 'first-break'],
  ...portal(
    (commands) =>
      new Promise((resolve, reject) => {
        let [onAdvert, onEnd] = [() => {}, () => {}];
        let watchdog: ReturnType<typeof setTimeout> | undefined;

        // The SDK also pauses the game unasked, for an advert of its own.
        function hold() {
          clearTimeout(watchdog);
          watchdog = setTimeout(() => commands.hold(false), BREAK_END_MS);
          onAdvert();
          commands.hold(true);
          // After an advert, play goes on only at the player's word.
          commands.pause(true);
        }

        function release() {
          clearTimeout(watchdog);
          commands.hold(false);
          onEnd();
        }

        function advert(started: () => void) {
          // Either the promise or `SDK_GAME_START` may be the only word that it is over.
          return new Promise<void>((end) => {
            onAdvert = () => {
              onEnd = end;
              started();
            };
            gdsdk.showAd().then(() => end(), end);
          });
        }

        function onEvent({ name }: { name: string }) {
          if (name === 'SDK_READY') resolve({ advert });
          if (name === 'SDK_ERROR') resolve({});
          if (name === 'SDK_GAME_PAUSE') hold();
          if (name === 'SDK_GAME_START') release();
        }

        Object.assign(window, { GD_OPTIONS: { gameId: PORTAL_GAME_ID, onEvent } });
        loadScript('https://html5.api.gamedistribution.com/main.min.js', 'gamedistribution-jssdk').catch(reject);
      }),
  ),
};
