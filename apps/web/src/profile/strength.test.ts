import { expect, it } from 'vitest';
import { chanceOf, strengthsOver } from './strength.ts';

const after = (results, skillSlope = 1.5) => strengthsOver(results, skillSlope).at(-1);
const game = (won, skill, more = {}) => ({ won, rivals: [skill], ...more });

it('gives equals an even share, alone and in pairs', () => {
  expect(chanceOf(5, { rivals: [5] }, 1)).toBeCloseTo(0.5);
  expect(chanceOf(5, { rivals: [5, 5, 5] }, 1)).toBeCloseTo(0.26);
  expect(chanceOf(7, { rivals: [5, 5], partner: 3 }, 1)).toBeCloseTo(0.5);
});

it('starts at Wren, and rises with a win and falls with a loss', () => {
  const [start, won, lost] = strengthsOver([game(1, 2), game(0, 4)], 1.5);
  expect(start).toBe(2);
  expect(won).toBeGreaterThan(start);
  expect(lost).toBeLessThan(won);
});

it('is hardly moved by easy wins, or by one slip', () => {
  const even = Array.from({ length: 12 }, (_, i) => game(i % 2, 7));
  expect(Math.abs(after(even) - 7)).toBeLessThan(0.2);
  expect(Math.abs(after([...even, ...Array(5).fill(game(1, 1))]) - after(even))).toBeLessThan(0.1);
  expect(after(even) - after([...even, game(0, 1)])).toBeLessThan(0.1);
});

it('follows a player who has improved, however long they were weak', () => {
  const spell = (skill, length) => Array.from({ length }, (_, i) => game(i % 2, skill));
  expect(after([...spell(3, 170), ...spell(6, 30)])).toBeGreaterThan(5.5);
});

it('takes a tally as that many games', () => {
  expect(after([game(0.5, 6, { weight: 10 })])).toBeCloseTo(6, 0);
  expect(after([game(1, 6, { weight: 10 })])).toBeGreaterThan(after([game(1, 6)]));
});
