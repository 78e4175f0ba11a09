import { expect, it } from 'vitest';
import { inOrder, statusOf } from './status.ts';

const glance = (room, rest) => ({
  seat: 0,
  waits: false,
  turn: null,
  msLeft: null,
  stamp: 0,
  ...rest,
  room: { match: 1, seats: [{}, {}], ...room },
});
const wonBy = (seat) => ({ results: [{ match: 1, winners: [seat] }] });

it('lists the tables that wait for the player first, and of those the most urgent', () => {
  const listed = [
    glance({}, { waits: true, turn: 0, msLeft: 1000 }),
    glance({}, { waits: true, turn: 0, msLeft: 9000, stamp: 9 }),
    glance({}, { waits: true, turn: 0 }),
    glance({ match: 0 }, { waits: true }),
    glance({}, { waits: true }),
    glance(wonBy(1), { waits: true }),
    glance({ seats: [{ away: true }, {}] }, { turn: 1 }),
    glance({ ...wonBy(0), match: 2 }, { turn: 1, stamp: 2 }),
    glance({}, { turn: 1, stamp: 1 }),
    glance({}, {}),
    glance({ seats: [{}, { kind: 'human', free: true }] }, { turn: 1 }),
    glance({ ...wonBy(0), seats: [{ ready: true }, {}] }, {}),
    glance(wonBy(0), { reserved: true }),
    glance({ match: 0 }, {}),
    glance({ match: 0 }, { departure: { why: 'removed', since: 1, until: 0 } }),
    glance(wonBy(0), { turn: 0 }),
    glance(wonBy(1), { stamp: 1 }),
    glance(
      {
        match: 2,
        results: [
          { match: 1, winners: [1] },
          { match: 2, winners: [0] },
        ],
      },
      { departure: { seat: 0, why: 'replaced', since: 1, until: 1 } },
    ),
  ];
  expect(inOrder(listed.toReversed())).toEqual(listed);
  expect(listed.map(statusOf).join(' ')).toBe(
    'turn turn turn start next rematch away theirs theirs others friend asked reserved lobby removed won lost lost',
  );
});
