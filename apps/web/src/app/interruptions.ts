import { platform } from '#platform';
import { observable } from '../observable.ts';
import { setSilent } from '../sound/synth.ts';
import { table } from './session.ts';
import { settings } from './settings.ts';

/** While this is true the game takes no input: the place has frozen it, or is having a break. */
export const frozen = observable(false);

const now = { held: false, onBreak: false, muted: false, pausedByHold: false, played: false };

export function refresh() {
  setSilent(now.muted || now.held || settings.get().muted);
  frozen.set(now.held || now.onBreak);
}

export function mute(on: boolean) {
  now.muted = on;
  refresh();
}

/** A pause that the player made outlasts the hold. */
export function hold(on: boolean) {
  if (on === now.held) return;
  now.held = on;
  if (on) now.pausedByHold = table.snapshot().phase !== 'paused';
  refresh();
  if (now.pausedByHold) table.send({ type: on ? 'pause' : 'resume' });
}

/** Starts the next game or round, after a break if the place wants one. The first game of a visit starts at once. */
export function afterBreak(begin: () => void) {
  function go() {
    now.played = true;
    begin();
    if (!now.held) return;
    now.pausedByHold = true;
    table.send({ type: 'pause' });
  }
  if (now.onBreak) return;
  if (!now.played || !platform.takeBreak) return go();
  now.onBreak = true;
  refresh();
  void platform.takeBreak().finally(() => {
    now.onBreak = false;
    go();
    refresh();
  });
}
