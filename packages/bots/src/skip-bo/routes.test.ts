import { expect, it } from 'vitest';
import { bitOf, countBits, cover, distance, run, toFinish, yieldOf } from './routes.ts';
import { WILD } from './search-view.ts';

const set = (...numbers: number[]) => numbers.reduce((bits, number) => bits | bitOf(number), 0);

it('the way to a lower card goes round by 12', () => {
  expect(run(10, distance(10, 3))).toBe(set(11, 12, 1, 2));
  expect(countBits(run(5, 12))).toBe(12);
});

it('an empty slot needs no cards only if any card opens it', () => {
  expect([toFinish(0, true), countBits(toFinish(0, false)), toFinish(10, true)]).toEqual([0, 12, set(11, 12)]);
});

it('a wild bridges one gap', () => {
  expect(cover(3, set(4, 6, 9), 0)).toBe(set(4, 5));
  expect(cover(3, set(4, 6, 9), 1)).toBe(set(4, 5, 6, 7));
});

it('a discard pile gives only the cards that come off in order', () => {
  const { numbers, wilds } = yieldOf([2, 9, 6, WILD]);
  expect([wilds, numbers[0], numbers[3], numbers[7]]).toEqual([1, set(6, 9), set(6, 9, 2), set(6)]);
});
