import { skippity } from '@skiptable/engine/skippity';
import { expect, it, onTestFinished, vi } from 'vitest';
import { memoryStore } from '../../../../test/rig.js';
import { createProfile } from '../../../profile/profile.ts';
import { createBesideScreen } from './beside-screen.ts';

/** A visit to a room, from its first moment, in which the server has not yet said who is there. */
function visit(profile, seat = 0) {
  const beside = createBesideScreen(profile);
  const state = { info: { id: 'r' }, seat, online: true, presence: null };
  let listener;
  const subscribe = (own) => {
    listener = own;
    return () => {};
  };
  onTestFinished(beside.follow({ state, subscribe }));
  return { ...beside, see: (screens) => listener({ ...state, presence: { screens } }) };
}

function seated() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const profile = createProfile(memoryStore(), [skippity], () => {});
  profile.seats.keepToken('r', 'own');
  return profile;
}

it('shows the hand beside a screen, through a reload of either, and the whole table once it has gone', () => {
  const profile = seated();
  const first = visit(profile);
  expect(first.showsHand.value).toBe(false);
  first.see(1);
  const { showsHand, see } = visit(profile);
  expect(showsHand.value).toBe(true);
  for (const screens of [undefined, 1, undefined]) {
    see(screens);
    vi.advanceTimersByTime(10_000);
    expect(showsHand.value).toBe(true);
  }
  vi.advanceTimersByTime(10_000);
  expect([showsHand.value, visit(profile).showsHand.value]).toEqual([false, false]);
});

it('keeps the whole table for a player who has chosen it, and for a watcher', () => {
  const profile = seated();
  const [player, watcher] = [visit(profile), visit(profile, null)];
  for (const { see } of [player, watcher]) see(1);
  player.toggle();
  const again = visit(profile);
  again.see(1);
  expect([again.showsHand.value, watcher.showsHand.value]).toEqual([false, false]);
});
