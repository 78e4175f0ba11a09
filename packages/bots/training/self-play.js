import { skipBo } from '@skiptable/engine/skip-bo';
import { Budget } from '../dist/core/budget.js';
import { keyedRandom } from '../dist/core/random.js';
import { movesOf } from '../dist/skip-bo/bot.js';
import { Evaluator } from '../dist/skip-bo/evaluator.js';
import { Search } from '../dist/skip-bo/search.js';
import { readSearchView } from '../dist/skip-bo/search-view.js';
import { DRAWING, RESTING, TURNING } from '../dist/skip-bo/terms.js';
import { WeightLookup } from '../dist/skip-bo/weight-lookup.js';

/** The blur makes it try moves that it thinks a little worse. */
const PROFILE = { sight: Infinity, lapses: 0, wariness: 1, teamwork: 1, eagerness: 0, blur: 40, work: 1000 };
const LONGEST_GAME = 1200;

/** The terms of the table that a plan leaves, and whether the turn ends there. */
function leftBy(table, { line, ending }, weights) {
  const terms = [];
  const phase = { stock: TURNING, draw: DRAWING }[ending.type] ?? RESTING;
  const place = table.hand.findIndex((card, at) => card === ending.card && line.hand & (1 << at));
  new Evaluator(table, new WeightLookup(weights, terms), PROFILE).worth(line, phase, place, ending.pile);
  return { terms: Int16Array.from(terms), rests: phase === RESTING };
}

/**
 * Plays a game of Skip-Bo with these weights in every seat. Returns, for each seat and last first, the tables that its
 * plans left and its gain after each; or nothing, if the game did not end with a stock's last card.
 */
export function selfPlay(options, weights, seed) {
  let { state } = skipBo.setup(options, seed);
  const sides = options.partners ? options.players / 2 : options.players;
  const logs = Array.from({ length: options.players }, () => []);
  for (let plans = 0; plans < LONGEST_GAME && !skipBo.outcome(state); plans++) {
    const table = readSearchView(skipBo.view(state, skipBo.turn(state)));
    const budget = new Budget(PROFILE.work, Infinity, {});
    const choice = new Search(table, PROFILE, new WeightLookup(weights), budget, keyedRandom(`${plans}`))
      .choose()
      .next().value;
    for (const move of movesOf(table, choice)) state = skipBo.play(state, move).state;
    if (choice.ending.type === 'stock') {
      const gain = table.stockSize === 1 ? 3000 : 1000;
      for (const [seat, log] of logs.entries()) {
        const ours = seat % sides === table.seat % sides;
        if (log.length > 0) log.at(-1).gain += ours ? gain : -gain / (sides - 1);
      }
      if (table.stockSize === 1) return logs.map((log) => log.reverse());
    }
    const { terms, rests } = leftBy(table, choice, weights);
    logs[table.seat].push({ terms, rests, gain: 0 });
  }
  return [];
}
