import { effect, signal } from '@preact/signals';
import { onlineOffered } from '../modes/online/online.ts';
import type { Remote } from '../platform/platform.ts';
import type { WholeApp } from './create-app.ts';
import { openRecord } from './open-shared.ts';
import { BadParameter } from './parameters.ts';
import { readStart } from './start-options.ts';

/** What the place may ask of the game, whose page was opened with this `address`. */
export function createRemote(app: WholeApp, address: URLSearchParams): Omit<Remote, 'openShared'> {
  const { send, holds, platform, profile } = app;
  const muted = signal(false);

  effect(() =>
    app.sound.set({
      silent: muted.value || holds.value.includes('host') || profile.settings.now.value.muted,
      music: app.music.value && app.inSight.value && !holds.value.includes('page'),
    }),
  );

  function start(options: object) {
    const { taste, ...game } = readStart(options, address, onlineOffered());
    profile.settings.applyToGame(taste);
    if ('ticket' in game) app.go(game.ticket);
    else openRecord(app, game);
    // A page that starts a game means it to be played.
    send({ type: 'release', by: 'page' });
  }

  return {
    start(options) {
      try {
        start(options);
      } catch (error) {
        if (!(error instanceof BadParameter)) throw error;
        platform.tell({ type: 'error', code: 'bad-parameter', parameter: error.parameter, message: error.message });
      }
    },
    pause(on) {
      // With no pause of its own to end, the page closes the player's menu.
      if (on || holds.value.includes('page')) send({ type: on ? 'hold' : 'release', by: 'page' });
      else send({ type: 'resume' });
    },
    hold: (on) => send({ type: on ? 'hold' : 'release', by: 'host' }),
    mute(on) {
      muted.value = on;
    },
  };
}
