import { expect, it } from 'vitest';
import { changeBetween, changed, forGame, keptWithout, planOf, requestFor } from './plan.ts';

const [TAKEN, FREE, BOT] = [
  { kind: 'human', free: false },
  { kind: 'human', free: true },
  { kind: 'easy', free: false },
];
const INFO = {
  seats: [TAKEN, FREE],
  options: { players: 2, first: 0, stock: 30 },
  unchosen: ['stock'],
  turnSeconds: 60,
};

it('leaves out an option that the host has not chosen', () => {
  expect(planOf(INFO).options).toEqual({ first: 0 });
});

it('puts a choice on top of the table as it is by then', () => {
  const shown = planOf(INFO);
  const change = changeBetween(shown, { ...shown, options: { ...shown.options, stock: 10 } });
  const since = planOf({ ...INFO, seats: [FREE, TAKEN, BOT], options: { first: 1 }, target: 500, turnSeconds: 120 });
  expect(requestFor(changed(since, change), 0)).toEqual({
    seats: ['human', 'human', 'easy'],
    options: { first: 1, stock: 10 },
    target: 500,
    turnSeconds: 120,
  });
});

it('takes back an option and a target', () => {
  const shown = planOf({ ...INFO, unchosen: [], target: 500 });
  const next = changed(shown, changeBetween(shown, { seats: shown.seats, options: { first: 0 } }));
  expect([next.options, next.target]).toEqual([{ first: 0 }, undefined]);
});

it.each([
  ['the one seat', [TAKEN, FREE, TAKEN], null, [0, 2]],
  ['a pair of three', [TAKEN, FREE, BOT, TAKEN, BOT, BOT], 4, [0, 2, 3, 5]],
  ['no partner who is a person', [TAKEN, FREE, BOT, BOT, TAKEN, BOT], 4, [0, 2, 3, 4, 5]],
  ['no pair of two', [TAKEN, FREE, BOT, BOT], 3, [0, 2, 3]],
])('removes %s', (_, seats, partner, kept) => {
  expect(keptWithout(seats, 1, partner)).toEqual(kept);
});

it('keeps a live room with no clock apart from a slow one', () => {
  const asked = (info) => requestFor(planOf({ ...INFO, ...info }), 0).turnSeconds;
  expect([asked({ turnSeconds: 0 }), asked({ turnSeconds: 0, slow: true }), asked({})]).toEqual([null, 0, 60]);
});

it('takes everybody along to a game with fewer seats, if they fit', () => {
  const keptOf = (seats) => forGame(planOf({ ...INFO, seats, target: 500 }), 4, {})?.kept;
  expect(keptOf([TAKEN, FREE, BOT, TAKEN, FREE, TAKEN])).toEqual([0, 1, 3, 5]);
  expect(keptOf([TAKEN, FREE])).toEqual([0, 1]);
  expect(keptOf(Array(5).fill(TAKEN))).toBeUndefined();
});
