import { expect, it } from 'vitest';
import { wayToTable } from './to-table.ts';

const EVENT = { name: 'event', event: 'ours' };
const ROOM = { name: 'room', room: 'another' };

it.each([
  ['the standings', [EVENT], 'go', 'go'],
  ['the last round’s table', [EVENT, ROOM], 'go', 'go'],
  ['the event on a projector', [{ ...EVENT, screen: true }], 'stay', 'stay'],
  ['home', [], 'go', 'ask'],
  ['a game with a bot', [{ name: 'game' }], 'go', 'ask'],
  ['a game with other people', [ROOM], 'ask', 'ask'],
  ['a table of another event', [{ ...EVENT, event: 'other' }, ROOM], 'ask', 'ask'],
])('from %s, knows what to do about a new table in an evening and in a league', (_, routes, evening, league) => {
  expect([false, true].map((isLeague) => wayToTable(routes, { id: 'ours', league: isLeague }, false))).toEqual([
    evening,
    league,
  ]);
});

it('goes on from the last table, where a private link has brought the player straight to that', () => {
  expect(wayToTable([ROOM], { id: 'ours', league: false }, true)).toBe('go');
});
