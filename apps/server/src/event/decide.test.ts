import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { eventLog, placed } from '../../test/event-log.js';
import { apply } from './apply.ts';
import { infoOf } from './client-messages.ts';
import { needsSeating, nextSeating } from './decide.ts';
import { checkPlan } from './plan.ts';
import { pointsAt, standingsIn } from './standings.ts';
import { isFinished, tablesInPlay } from './state.ts';

const namesIn = ({ event }) => standingsIn(event).map(({ name }) => name);
const refusal = (code) => expect.objectContaining({ code });

it.each([
  [
    [1, 2],
    [1, 0],
  ],
  [
    [1, 1],
    [0.5, 0.5],
  ],
  [
    [2, 1, 2, 4],
    [1.5, 3, 1.5, 0],
  ],
])('scores the places %j as %j', (places, points) => {
  expect(places.map((_, seat) => pointsAt(placed(places), seat))).toEqual(points);
});

it('gives nothing to two who have both forfeited', () => {
  const { seats } = placed([1, 2, 2]);
  const result = { seats: seats.map((seat, i) => ({ ...seat, ...(i > 0 && { forfeit: 'resigned' }) })) };
  expect([0, 1, 2].map((seat) => pointsAt(result, seat))).toEqual([2, 0, 0]);
});

it('numbers a name that is taken, within twenty letters, and keeps the number when its player returns', () => {
  const long = 'Abcdefghijklmnopqrst';
  const log = eventLog().join('Ada').join(' ada').join(long).join(long).join('').ask('join', 1, { name: 'ada' });
  expect(namesIn(log)).toEqual(['Ada', 'ada 2', long, 'Abcdefghijklmnopqr 2', 'Player']);
});

it('numbers a taken name that would be cut to nothing visible', () => {
  const name = `${'\u3164'.repeat(18)}a`;
  expect(namesIn(eventLog().join(name).join(name))).toEqual([name, 'Player 2']);
});

it('does not enrol again somebody who has left and only comes to look', () => {
  const log = eventLog({ players: 2 }).ask('withdraw', 'organiser', { player: 0 }).ask('join', 0, {});
  expect(namesIn(log)).toEqual(['P1']);
});

it.each([
  ['an evening', 60, ['absent']],
  ['a league', 86_400, ['playing', 'absent']],
])('stops seating somebody who misses their table in %s', (_, turnSeconds, statuses) => {
  const log = eventLog({ players: 1, turnSeconds });
  for (const status of statuses) {
    log.seat();
    const result = { seats: placed([1, 1]).seats.map((seat) => ({ ...seat, absent: true })) };
    log.add({ type: 'result', room: tablesInPlay(log.event)[0].room, result });
    expect(log.event.players[0].status).toBe(status);
  }
});

it('lets only an organiser rename and remove, and both hold against the player', () => {
  const log = eventLog({ players: 3 });
  expect(() => log.ask('remove', 0, { player: 1 })).toThrow(refusal('not-organiser'));
  expect(() => log.ask('addOrganiser', 0, '1')).toThrow(refusal('not-organiser'));
  log.ask('addOrganiser', 0, 'organiser').ask('rename', 0, { player: 1, name: 'Ben' }).ask('join', 1, { name: 'Rude' });
  log.ask('remove', 'organiser', { player: 2 });
  expect(() => log.ask('join', 2, { name: 'Back' })).toThrow(refusal('removed'));
  expect(namesIn(log)).toEqual(['P0', 'Ben']);
});

it('keeps what was scored against somebody who is then removed', () => {
  const log = eventLog({ players: 2 });
  const [[winner, loser]] = log.seat();
  log.add({ type: 'result', room: tablesInPlay(log.event)[0].room, result: placed([1, 2]) });
  log.ask('remove', 'organiser', { player: loser });
  expect(standingsIn(log.event)).toMatchObject([{ player: winner, points: 1, rank: 1 }]);
  expect(infoOf('id', log.event).tables[0].seats[1].name).toBe('');
});

it('takes 128 players at once, and another when one has left', () => {
  const log = eventLog({ players: 128 });
  expect(() => log.join('One more')).toThrow(refusal('event-full'));
  log.ask('leave', 5).join('One more');
  expect(() => log.ask('join', 5, { name: 'Back' })).toThrow(refusal('event-full'));
  expect(namesIn(log)).toHaveLength(128);
});

it('bounds what one player can add to the log, and still lets them leave', () => {
  const log = eventLog({ players: 1 });
  expect(() => {
    for (let i = 0; i < 50; i++) log.ask('join', 0, { name: `Name ${i}` });
  }).toThrow(refusal('too-many-changes'));
  expect(namesIn(log.ask('leave', 0))).toEqual([]);
});

it('seats a round once however often it is asked for, and not while a table plays', () => {
  const log = eventLog({ rounds: 2 });
  const asks = (round) => needsSeating(log.event, 'organiser', { round });
  expect(() => asks(0)).toThrow(refusal('no-players'));
  log.join('Ada').seat();
  expect(asks(0)).toBe(false);
  expect(() => asks(1)).toThrow(refusal('round-goes-on'));
  log.play();
  expect(asks(1)).toBe(true);
  log.seat();
  expect(() => log.join('Too late')).toThrow(refusal('event-over'));
  log.play();
  expect(() => asks(2)).toThrow(refusal('event-over'));
});

it('sends nobody to a table before its room is open', () => {
  const log = eventLog({ players: 2 });
  expect(infoOf('id', log.add(nextSeating(log.event)).event)).toMatchObject({ phase: 'seating', round: 0, tables: [] });
});

it('ends when everybody has left, or when the organiser says so, after the tables that are playing', () => {
  for (const end of [(log) => log.ask('leave', 0).ask('leave', 1), (log) => log.ask('end', 'organiser')]) {
    const log = eventLog({ players: 2 });
    log.seat();
    expect(isFinished(end(log).event)).toBe(false);
    log.play();
    expect(infoOf('id', log.event)).toMatchObject({ phase: 'finished', round: 1, rounds: 1 });
  }
});

it.each([
  [{ game: 'chess' }, 'game'],
  [{ options: { stock: 99 } }, 'stock'],
  [{ options: { first: 1 } }, 'first'],
  [{ options: { stocks: [10, 20, 10, 20] } }, 'stocks'],
  [{ options: { partners: true } }, 'partners'],
])('refuses to open an event with %j, by name', (plan, field) => {
  expect(() => checkPlan({ game: 'skip-bo', seats: 4, rounds: 3, ...plan })).toThrow(field);
});

it('opens an event that was stored in format 1, and none from a newer release', () => {
  const { entries, standings } = JSON.parse(readFileSync('test-data/event-1.json', 'utf8'));
  expect(infoOf('id', entries.reduce(apply, null))).toMatchObject({ name: 'Thursday', phase: 'finished', standings });
  expect(() => apply(null, { ...entries[0], format: 2 })).toThrow(refusal('bad-version'));
});
