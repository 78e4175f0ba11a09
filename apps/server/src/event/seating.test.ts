import fc from 'fast-check';
import { expect, it } from 'vitest';
import { eventLog } from '../../test/event-log.js';
import { historiesIn, standingsIn } from './standings.ts';
import { toBeSeated } from './state.ts';

const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 31, numRuns });
const seeds = fc.integer({ min: 1 });
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
const repeatsIn = (tables, histories) =>
  tables.filter(([one, other]) => histories[one ?? other].met.includes(one === null ? null : other)).length;

function plainCount(tables, player) {
  const own = tables.flatMap((table) =>
    table.filter((seat) => seat.player === player).map((seat) => ({ table, seat })),
  );
  const rivals = own.flatMap(({ table, seat }) =>
    table.filter((one) => one !== seat).map((rival) => ({ rival, seat })),
  );
  const ahead = rivals.filter(({ rival, seat }) => seat.place < rival.place).length;
  const level = rivals.filter(({ rival, seat }) => seat.place === rival.place).length;
  return { points: ahead + level / 2, met: rivals.map(({ rival }) => rival.player).filter((one) => one !== null) };
}

it('seats each player at exactly one table, whoever comes and goes, and counts the standings from the results', () => {
  const players = fc.oneof(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 2, max: 128 }), fc.constant(128));
  check(20, players, fc.integer({ min: 2, max: 4 }), seeds, (count, seats, seed) => {
    const log = eventLog({ players: count, seats, seed });
    const here = new Set(Array(count).keys());
    const results = [];
    for (let round = 0; round < 4; round++) {
      const tables = log.seat();
      expect(sorted(tables.flat().filter((player) => player !== null))).toEqual(sorted([...here]));
      expect(tables.map(({ length }) => length)).toEqual(Array(Math.ceil(here.size / seats)).fill(seats));
      const bots = tables.map((table) => table.filter((player) => player === null).length);
      expect(Math.max(...bots) - Math.min(...bots)).toBeLessThan(2);
      for (const player of here) {
        if (here.size > 1 && log.random() < 0.1) here.delete(player) && log.ask('leave', player);
      }
      while (here.size < 128 && log.random() < 0.6) here.add(log.join('Late').event.players.length - 1);
      results.push(...log.play());
    }
    const standings = standingsIn(log.event);
    const counted = standings.map(({ player }) => {
      const { points, met } = plainCount(results, player);
      return { player, points, strength: met.reduce((sum, rival) => sum + plainCount(results, rival).points, 0) };
    });
    expect(standings).toMatchObject(counted.toSorted((a, b) => b.points - a.points || b.strength - a.strength));
    expect(standings.map(({ player }) => player)).toEqual(expect.arrayContaining([...here]));
  });
});

it('lets nobody meet twice in five rounds, with sixteen at tables of two, and shares out the start', () => {
  check(25, seeds, (seed) => {
    const log = eventLog({ players: 16, seed });
    for (let round = 0; round < 5; round++) log.play(log.seat());
    for (const { met, starts } of historiesIn(log.event)) {
      expect(new Set(met).size).toBe(5);
      expect([1, 2, 3, 4]).toContain(starts);
    }
  });
});

function* everyPairing([first, ...rest]) {
  if (rest.length === 0) yield [];
  for (const [i, other] of rest.entries()) {
    for (const more of everyPairing(rest.toSpliced(i, 1))) yield [[first, other], ...more];
  }
}

it('repeats no meeting, and gives nobody a second bot, while any seating of pairs could avoid it', () => {
  check(25, fc.integer({ min: 3, max: 10 }), seeds, (players, seed) => {
    const log = eventLog({ players, seed });
    for (let round = 1; round < players; round++) {
      const [histories, all] = [historiesIn(log.event), [...toBeSeated(log.event), ...(players % 2 ? [null] : [])]];
      const isAvoidable = [...everyPairing(all)].some((tables) => repeatsIn(tables, histories) === 0);
      expect(repeatsIn(log.seat(), histories) === 0).toBe(isAvoidable);
      log.play();
    }
    for (const { met } of historiesIn(log.event)) expect(met.filter((one) => one === null).length).toBeLessThan(2);
  });
});

it('seats like with like, the leaders at the first table, and the bot beside the last', () => {
  const log = eventLog({ players: 33, seed: 5 });
  log.play(log.seat());
  const histories = historiesIn(log.event);
  const points = log.seat().map((table) => table.map((player) => histories[player]?.points ?? 'bot'));
  expect(points[0]).toEqual([1, 1]);
  expect(points.filter((table) => table.includes(1) && table.includes(0))).toEqual([]);
  expect(points.find((table) => table.includes('bot'))).toContain(0);
});

it.each([13, 14, 16, 17])('lets %i at tables of four meet only new people in three rounds', (players) => {
  check(4, seeds, (seed) => {
    const log = eventLog({ players, seats: 4, seed });
    for (let round = 0; round < 3; round++) log.play(log.seat());
    for (const { met } of historiesIn(log.event))
      expect(met.filter((one, i) => one !== null && met.indexOf(one) < i)).toEqual([]);
  });
});
