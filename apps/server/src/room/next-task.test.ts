import { expect, it } from 'vitest';
import { apply } from './apply.ts';
import { nextTask } from './next-task.ts';

const OPENING = [
  {
    type: 'open',
    format: 1,
    game: 'skippity',
    table: { seats: ['human', 'human'], options: { players: 2, first: 0 }, turnSeconds: 60 },
  },
  { type: 'sit', seat: 0, key: 'a' },
  { type: 'sit', seat: 1, key: 'b' },
  { type: 'deal', seed: '1', first: 0 },
];

const after = (...entries) =>
  nextTask([...OPENING, ...entries].reduce((room, entry) => apply(room, { at: 1000, ...entry }), null));
const away = (seat) => ({ type: 'away', seat });

it.each([
  ['gives a person the turn time, after the time to watch the deal', [], { type: 'stand-in', seat: 0, at: 65_395 }],
  ['plays at once for somebody who is away', [away(0)], { type: 'think', seat: 0, level: 'medium', at: 0 }],
  [
    'gives a mover who goes and returns no more time',
    [away(0), { type: 'back', seat: 0, at: 9000 }],
    { type: 'stand-in', seat: 0, at: 65_395 },
  ],
  ['does not hurry the only person who is there', [away(1)], null],
  ['waits when everybody is away', [away(0), away(1)], null],
])('%s', (_, entries, task) => {
  expect(after(...entries)).toEqual(task);
});
