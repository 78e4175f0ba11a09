import { expect, it } from 'vitest';
import { PAIRS } from './pair-weights.ts';
import { PAIR_TERMS, TERMS } from './terms.ts';
import { WEIGHTS } from './weights.ts';

it('every set has one weight for each term', () => {
  const sets = Object.values(WEIGHTS).flatMap((bySeats) => Object.values(bySeats));
  expect(sets.map((weights) => weights.length)).toEqual([TERMS, TERMS, TERMS, TERMS]);
  expect([PAIRS.any.length, PAIRS.one.length]).toEqual([PAIR_TERMS, PAIR_TERMS]);
});
