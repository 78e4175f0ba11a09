// How long seating a round takes, and how well it keeps to its aims, in events of seven rounds with random results.
import { historiesIn } from '../dist/event/standings.js';
import { eventLog } from '../test/event-log.js';
import { percentile } from './measure.js';

const [EVENTS, ROUNDS] = [20, 7];

function measure(players, seats) {
  const [times, gaps, shares] = [[], [], []];
  let repeats = 0;
  for (let seed = 1; seed <= EVENTS; seed++) {
    const log = eventLog({ players, seats, seed });
    for (let round = 0; round < ROUNDS; round++) {
      const [histories, began] = [historiesIn(log.event), performance.now()];
      const tables = log.seat();
      times.push(performance.now() - began);
      const points = tables.map((table) => table.map((player) => histories[player].points));
      gaps.push(...points.map((table) => Math.max(...table) - Math.min(...table)));
      log.play();
    }
    for (const { met, starts } of historiesIn(log.event)) {
      repeats += (met.length - new Set(met).size) / 2;
      shares.push(starts);
    }
  }
  return {
    players,
    seats,
    'median ms': percentile(times, 0.5),
    'slowest ms': percentile(times, 1),
    'repeats an event': repeats / EVENTS,
    'mean points apart': (gaps.reduce((a, b) => a + b) / gaps.length).toFixed(2),
    starts: `${Math.min(...shares)} to ${Math.max(...shares)}`,
  };
}

console.table([measure(128, 2), measure(128, 4), measure(16, 2), measure(16, 4)]);
