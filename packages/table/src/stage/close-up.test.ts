import { expect, it } from 'vitest';
import { closeUpOf, panned, revealing } from './close-up.ts';

const MIDDLE = { x: 2, y: 2, span: 5, pans: true };
const squares = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

it('pans no further than the board goes', () => {
  expect(panned(MIDDLE, { x: 9, y: -9 }, 10)).toMatchObject({ x: 5, y: 0 });
});

it('moves only as far as it takes to show a hop', () => {
  expect(revealing(MIDDLE, squares([3, 3], [5, 3]))).toEqual(MIDDLE);
  expect(revealing(MIDDLE, squares([6, 1], [8, 1]))).toMatchObject({ x: 4, y: 1 });
});

it('holds the squares that it is given, and at least a hop, within the board', () => {
  expect(closeUpOf(squares([1, 5], [5, 1]), 8)).toEqual({ x: 1, y: 1, span: 5, pans: false });
  expect(closeUpOf(squares([7, 7]), 8)).toEqual({ x: 5, y: 5, span: 3, pans: false });
});
