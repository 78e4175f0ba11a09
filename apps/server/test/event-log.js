// An event's log, changed by its pure functions alone.
import { apply } from '../dist/event/apply.js';
import * as decide from '../dist/event/decide.js';
import { checkPlan } from '../dist/event/plan.js';
import { tablesInPlay } from '../dist/event/state.js';

const RULES = { ...decide };

/** Numbers from 0 to 1 that follow from a seed. */
function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export const placed = (places) => ({
  ending: 'played',
  seats: places.map((place) => ({ place, count: 0, progress: 0 })),
});

/** The organiser's key is `organiser`, and a player's is their number. */
export function eventLog({ players = 0, seed = 1, ...plan } = {}) {
  const random = randomFrom(seed);
  const log = { event: null, entries: [], random };
  log.add = (change) => {
    if (!change) return log;
    const entry = { ...change, at: 1000 };
    log.event = apply(log.event, entry);
    log.entries.push(JSON.stringify(entry));
    return log;
  };
  log.ask = (name, key, request) => log.add(RULES[name](log.event, String(key), request));
  log.join = (name) => log.ask('join', log.event.players.length, { name });
  /** Gives each table's players. */
  log.seat = () => {
    log.add(decide.nextSeating(log.event, random)).add({ type: 'synced' });
    return tablesInPlay(log.event).map((table) => table.players);
  };
  /** Ends each table at random, with some ties. Gives each table's players with their places. */
  log.play = () =>
    tablesInPlay(log.event).map(({ room, players: seated }) => {
      const counts = seated.map(() => Math.floor(8 * random()));
      const places = counts.map((count) => 1 + counts.filter((other) => other > count).length);
      log.add({ type: 'result', room, result: placed(places) });
      return seated.map((player, seat) => ({ player, place: places[seat] }));
    });
  const checked = checkPlan({ game: 'skippity', seats: 2, rounds: 20, ...plan });
  log.add({ type: 'open', format: 1, key: 'organiser', code: '482109375', plan: checked });
  for (let player = 0; player < players; player++) log.join(`P${player}`);
  return log;
}
