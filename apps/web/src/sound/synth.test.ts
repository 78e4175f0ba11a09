import { afterEach, expect, it, vi } from 'vitest';
import { createSound } from './synth.ts';

afterEach(() => vi.unstubAllGlobals());

/** Takes any call and any property, as a stand-in for all of Web Audio. */
const anything = new Proxy(Object.bind(null), {
  get: (_, name) => (name === Symbol.toPrimitive ? () => 0 : anything),
  set: () => true,
  apply: () => anything,
  construct: () => anything,
});

function phone({ pressed = true, silent = false, calm = false, vibrates = undefined } = {}) {
  const vibrate = vi.fn();
  for (const kind of [
    'AudioContext',
    'AudioBuffer',
    'AudioBufferSourceNode',
    'BiquadFilterNode',
    'GainNode',
    'OscillatorNode',
  ])
    vi.stubGlobal(kind, anything);
  vi.stubGlobal('navigator', { vibrate });
  vi.stubGlobal('matchMedia', () => ({ matches: calm }));
  const sound = createSound();
  sound.set({ silent, music: false, vibrates });
  if (pressed) sound.unlock();
  return { play: sound.play, patterns: () => vibrate.mock.calls.flat() };
}

it('vibrates a little longer at each hop of the player’s chain, as it lands, and not for a single hop', () => {
  const { play, patterns } = phone();
  for (const step of [0, 1, 2]) play({ name: 'hop', step, own: true }, 500);
  expect(patterns()).toEqual([
    [0, 360, 11],
    [0, 360, 16],
  ]);
});

it('stops vibrating when the animation is cut short', () => {
  const [{ play, patterns }, hurry] = [phone(), new AbortController()];
  play({ name: 'finale', own: true }, 1700, hurry.signal);
  hurry.abort();
  expect(patterns()).toEqual([expect.any(Array), 0]);
});

it.each([
  ['for another seat’s moment', {}, false],
  ['before the first press', { pressed: false }, true],
  ['when it is switched off', { vibrates: false }, true],
  ['with reduced motion', { calm: true }, true],
])('does not vibrate %s', (_, how, own) => {
  const { play, patterns } = phone(how);
  play({ name: 'pile', own }, 820);
  expect(patterns()).toEqual([]);
});

it.each([
  ['with the sound off', { silent: true }],
  ['with reduced motion, once it is switched on', { calm: true, vibrates: true }],
])('vibrates %s', (_, how) => {
  const { play, patterns } = phone(how);
  play({ name: 'pile', own: true }, 820);
  expect(patterns()).toHaveLength(1);
});
