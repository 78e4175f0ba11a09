import { expect, it } from 'vitest';
import { naming, refusal } from '../../test/refusal.ts';
import { beginMatch, botSeat, formatRecord, LEVELS, parseRecord, recordOf, replayMatch, skillOf } from '../index.ts';
import { skippity } from '../skippity/index.ts';

const begin = (...seats) => recordOf(beginMatch(skippity, { seats, seed: 'skill' }));

it('each level stands at a skill, and a person at none', () => {
  expect(LEVELS.map((kind) => skillOf({ kind }))).toEqual([4, 6.4, 8.4, 10]);
  expect(skillOf({ kind: 'easy', skill: 1.5 })).toBe(1.5);
  expect(skillOf({ kind: 'human' })).toBeUndefined();
});

it.each([
  [1, 'easy'],
  [5, 'easy'],
  [5.3, 'medium'],
  [9, 'hard'],
  [9.5, 'expert'],
])('a bot of skill %d is of the kind %s', (skill, kind) => {
  expect(botSeat(skill)).toEqual({ kind, skill });
});

it('skills and faces last through a file and a replay', () => {
  const seats = [{ kind: 'human', face: 'red-panda-2' }, botSeat(2.5)];
  const [dealt] = replayMatch(skippity, parseRecord(formatRecord(begin(...seats))));
  expect(recordOf(dealt).seats).toStrictEqual(seats);
});

it('a skill outranks a kind that is not the nearest level', () => {
  expect(begin({ kind: 'human' }, { kind: 'expert', skill: 2 }).seats[1]).toEqual({ kind: 'easy', skill: 2 });
});

it.each([
  ...[0.9, 10.1, Number.NaN, '3', null].map((skill) => ['skill', { kind: 'easy', skill }]),
  ['skill', { kind: 'human', skill: 3 }],
  ...['', 'Owl', 'a b', 'owl\n', 'x'.repeat(21), 7].map((face) => ['face', { kind: 'human', face }]),
])('a bad %s is refused by name: %j', (field, seat) => {
  expect(refusal(() => begin({ kind: 'easy' }, seat))).toEqual(naming('bad-record', `seats[1].${field}`));
});
