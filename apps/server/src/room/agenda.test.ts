import { readFileSync } from 'node:fs';
import { updateFor } from '@skiptable/engine';
import { expect, it } from 'vitest';
import { agenda, nextDeal } from './agenda.ts';
import { apply } from './apply.ts';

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
  agenda([...OPENING, ...entries].reduce((room, entry) => apply(room, { at: 1000, ...entry }), null));
const away = (seat) => ({ type: 'away', seat });

it.each([
  ['gives a person the turn time, after the time to watch the deal', [], { type: 'stand-in', seat: 0, at: 65_395 }],
  ['plays at once for somebody who is away', [away(0)], { type: 'think', seat: 0, level: 'medium', at: 0 }],
  [
    'gives somebody who returns a whole turn time',
    [away(0), { type: 'back', seat: 0, at: 9000 }],
    { type: 'stand-in', seat: 0, at: 69_000 },
  ],
  ['does not hurry the only person who is there', [away(1)], null],
  ['waits when everybody is away', [away(0), away(1)], null],
])('%s', (_, entries, task) => {
  expect(after(...entries)).toEqual(task);
});

it('opens a room that was stored in format 3, and draws its start from every seat', () => {
  const { entries, seats, position } = JSON.parse(readFileSync('test-data/room-3.json', 'utf8'));
  const room = entries.reduce(apply, null);
  expect([room.seats.map(({ name }) => name ?? null), room.game.toPosition(room.play.state).players]).toEqual([
    seats,
    position,
  ]);
  const lobby = entries.slice(0, 2).reduce(apply, null);
  expect(new Set(Array.from({ length: 200 }, () => nextDeal(lobby).first))).toEqual(new Set([0, 1, 2, 3]));
});

it('opens rooms that were stored in format 4', () => {
  const [slow, quick] = JSON.parse(readFileSync('test-data/room-4.json', 'utf8')).map((all) => all.reduce(apply, null));
  expect(slow).toMatchObject({
    code: '482109375',
    turnSeconds: 0,
    number: 1,
    seats: [
      { name: 'Ada', wins: 1 },
      { name: 'Cy', since: 2 },
    ],
    results: [{ match: 1, winners: [0], conceded: true }],
  });
  expect(quick).toMatchObject({ strangers: true, match: 1, seats: [{ name: 'Disco Kiwi' }, { face: 'dog' }] });
});

it('deals strangers a rematch only when both have asked', () => {
  const [, quick] = JSON.parse(readFileSync('test-data/room-4.json', 'utf8'));
  let room = quick.reduce(apply, null);
  const add = (entry) => {
    room = apply(room, { at: room.stamp, ...entry });
    return agenda(room);
  };
  while (!room.play.outcome)
    add({ type: 'move', move: updateFor(room.game, room.play, room.game.turn(room.play.state)).legal[0] });
  expect([add({ type: 'ready', seat: 0 }), add(away(1))]).toEqual([null, null]);
  expect(add({ type: 'ready', seat: 1 })).toEqual({ type: 'deal', at: 0 });
});
