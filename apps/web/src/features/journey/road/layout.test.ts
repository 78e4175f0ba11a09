import { expect, it } from 'vitest';
import { stageToOffer } from './layout.ts';

it.each([
  ['the first, to a newcomer', [], 0, 1],
  ['the first that is not won', [1, 7, 3], 3, 4],
  ['the one after a stage that was passed by', [1], 2, 3],
  ['the first that lacks a star, at the end of the road', [7, 7, 5, ...Array(27).fill(1)], 30, 3],
  ['the last, when every star is won', Array(30).fill(7), 30, 30],
])('offers %s', (_, marks, cleared, stage) => {
  expect(stageToOffer(marks, cleared)).toBe(stage);
});
