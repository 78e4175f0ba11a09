import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { apply } from './apply.ts';
import { nextDeal } from './next-task.ts';
import { formatSnapshot, parseSnapshot, roomFromSnapshot } from './snapshot.ts';

const stored = (name) => JSON.parse(readFileSync(`test-data/${name}.json`, 'utf8'));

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

it.each(stored('room-4-results'))('leaves as it was, in format 4, $what', ({ entries, results, wins }) => {
  const room = entries.reduce(apply, null);
  expect(room.results.map(({ names: _, skills: __, ...result }) => result)).toEqual(results);
  expect(room.seats.map((roomSeat) => roomSeat.wins ?? 0)).toEqual(wins);
  expect(apply(room, { type: 'back', seat: 0, at: room.stamp, format: 5 }).results).toBe(room.results);
});

it('opens a room that was stored in format 5', () => {
  const { entries, results } = stored('room-5');
  const room = entries.reduce(apply, null);
  expect(room.results).toEqual(results);
  expect(room.seats.map(({ kind, name }) => name ?? kind)).toEqual(['Ada', 'Di', 'medium']);
  expect(room.departures.map(({ why }) => why)).toEqual(['removed', 'resigned', 'replaced']);
});

it.each(['room-5', 'room-6'])(
  'passes over the snapshot of %s, whose format is older and which the log can replace',
  (name) => {
    expect(parseSnapshot(JSON.stringify(stored(name).snapshot))).toBeNull();
  },
);

it('opens a room that was stored in format 6', () => {
  expect(stored('room-6').entries.reduce(apply, null)).toMatchObject({
    game: { id: 'skippity' },
    opener: 'screen',
    turnSeconds: 86_400,
    timing: { warned: true },
    invited: [{ person: 'di', by: 'ada', declined: true }],
    seats: [
      { person: 'ada', devices: [{ device: 'phone', subscriber: { words: { turn: 'Du bist dran' } } }] },
      { devices: [{ lapsed: true }] },
      { name: 'Cy' },
    ],
  });
});

it('opens an event’s table that was stored in format 7', () => {
  expect(stored('room-7').entries.reduce(apply, null)).toMatchObject({
    event: { id: '5f0e7c1d9a3b2468', round: 1, table: 1, timeUp: true, reported: true },
    seats: [{ name: 'Ada', devices: [{ device: 'phone' }] }, { name: 'Ben' }, { kind: 'medium' }],
    results: [{ stopped: true, winners: [0, 1, 2], places: [1, 1, 1], counts: [0, 0, 0] }],
  });
});

// If this fails, raise the format of snapshots, and store a new example.
it('makes the snapshot of format 3 that was stored, and reads it', () => {
  const { entries, snapshot } = stored('room-7');
  const room = entries.reduce(apply, null);
  expect(JSON.parse(formatSnapshot(room, JSON.stringify(entries.at(-1))))).toEqual(snapshot);
  expect(roomFromSnapshot(parseSnapshot(JSON.stringify(snapshot)))).toEqual(room);
});
