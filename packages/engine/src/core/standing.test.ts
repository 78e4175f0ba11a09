import { expect, it } from 'vitest';
import { standing } from '../index.ts';
import { skipBo } from '../skip-bo/index.ts';

const seats = ['Ada', 'Ben'];
const won = (...scores) => ({ winners: [scores.findIndex((score) => score > 0)], scores });
const blocked = { winners: [1], scores: [0, 0] };

it.each([
  ['goes on before its first round', [], null],
  ['goes on below the target', [won(95, 0), won(0, 30)], null],
  [
    'ends when a total is exactly the target',
    [won(70, 0), won(0, 40), won(30, 0)],
    { winners: [0], scores: [100, 40] },
  ],
  ['goes on after two blocked rounds', [blocked, blocked], null],
  ['goes on when a win parts three blocked rounds', [blocked, blocked, won(30, 0), blocked], null],
  [
    'goes to the leader after three blocked rounds',
    [won(30, 0), blocked, blocked, blocked],
    { winners: [0], scores: [30, 0] },
  ],
  ['is shared when it ends level', [blocked, blocked, blocked], { winners: [0, 1], scores: [0, 0] }],
])('a match %s', (_, rounds, outcome) => {
  expect(standing(skipBo, { seats, target: 100 }, rounds).outcome).toEqual(outcome);
});

it('a single round keeps its own winner, even with no points', () => {
  expect(standing(skipBo, { seats }, [])).toEqual({ rounds: [], totals: [0, 0], outcome: null });
  expect(standing(skipBo, { seats }, [blocked]).outcome).toEqual(blocked);
});
