import * as v from 'valibot';
import { expect, it, vi } from 'vitest';
import { newToken } from './index.ts';
import { REQUESTS } from './protocol.ts';

const token = newToken();

it('makes a different token each time', () => {
  expect(new Set(Array.from({ length: 100 }, newToken)).size).toBe(100);
});

it.each([
  ['open', { token, game: 'skip-bo', seats: ['human', 'hard'], options: { stock: 10 }, target: 500 }, true],
  ['open', { token, game: 'skip-bo', seats: ['human', 'hard'], seed: 'mine' }, false],
  ['join', { token, room: 'abc', name: 'Zoë' }, true],
  ['join', { token: 'guessable', room: 'abc' }, false],
  ['rename', { name: 'x'.repeat(21) }, false],
  ['rename', { name: 'a\tb\u202e' }, true],
  ['rename', { name: '😀'.repeat(20) }, true],
  ['rename', { name: '😀'.repeat(21) }, false],
  ['rename', { name: '👩‍👩‍👧‍👦 '.repeat(20) }, true],
  ['decline', { number: 3, withdraw: true }, true],
  ['rename', { name: '', face: 'red-panda-2' }, true],
  ['rename', { name: '', face: 'Red panda' }, false],
  ['configure', { seats: ['human', 'easy'], skills: [null, 1.5] }, true],
  ['configure', { seats: ['human', 'easy'], skills: [null, 11] }, false],
  ['move', { number: 0, move: 'e3-e5' }, true],
  ['move', { number: 0, move: 'e3-e5', seat: 1 }, false],
  ['move', { number: 0.5, move: 'e3-e5' }, false],
  ['emote', { emote: 'anything at all' }, false],
])('checks the request %s %j', (name, request, good) => {
  expect(v.is(REQUESTS[name], request)).toBe(good);
});

it.each([
  ['letters', 'x'.repeat(2000)],
  ['letters among spaces', `x${' '.repeat(90)}`.repeat(22)],
  ['letters among what does not show', `x${'\u200b'.repeat(90)}`.repeat(22)],
])('refuses a long name of %s in a few dozen steps at most', (_, name) => {
  const steps = vi.spyOn(Object.getPrototypeOf(new Intl.Segmenter().segment('')[Symbol.iterator]()), 'next');
  expect(v.is(REQUESTS.rename, { name })).toBe(false);
  expect(steps.mock.calls.length).toBeLessThan(50);
  steps.mockRestore();
});
