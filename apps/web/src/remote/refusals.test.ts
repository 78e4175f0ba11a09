import { Refusal } from '@skiptable/online';
import { expect, it } from 'vitest';
import { speaking } from '../../test/i18n.js';
import { describe } from './refusals.ts';

const i18n = await speaking();
const LIMITS = [
  'too-fast',
  'room-full',
  ...['rooms', 'connections', 'guesses', 'searches', 'seekers', 'invitations'].map((what) => `too-many-${what}`),
];
const OTHERS = [
  'no-room',
  'stale',
  'unavailable',
  'bad-version',
  'bad-origin',
  'bad-option',
  'seat-taken',
  'not-finished',
  'resigned',
  'withdrawn',
];

it.each([...LIMITS, ...OTHERS])('has words for the refusal %s', (code) => {
  expect(describe(new Refusal(code, 'Why'), i18n)).toMatch(/^(?!Something went wrong).+\.$/);
});

it('says nothing of a request that the room has overtaken, and shows a fault as one', () => {
  const told = ['not-your-turn', 'bad-request'].map((code) => describe(new Refusal(code, 'Why'), i18n));
  expect(told).toEqual([null, 'Something went wrong: Why']);
});
