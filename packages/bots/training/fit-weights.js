// Fits one set of weights by self-play, and rewrites weights.ts. From the package's folder, after a build:
//   node training/fit-weights.js any|one two|more GAMES [--fresh] [--rate N] [--discount N] [--hindsight N] [--decay N]
// It goes on from the built weights. After a change to terms.ts, give --fresh, and fit all four sets.
// The set `one two` is then refined by 120000 games at --rate 0.0002 --discount 0.98 --hindsight 0.1 --decay 0.00005,
// and mixed 7 to 3 with what it was before: alone, it puts off an easy stock card too readily.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { skipBo } from '@skiptable/engine/skip-bo';
import { Budget } from '../dist/core/budget.js';
import { chanceFrom } from '../dist/core/chance.js';
import { movesOf } from '../dist/skip-bo/bot.js';
import { Judge } from '../dist/skip-bo/judge.js';
import { Scales } from '../dist/skip-bo/scales.js';
import { Search } from '../dist/skip-bo/search.js';
import { readTable } from '../dist/skip-bo/table.js';
import { DRAWING, RESTING, TERMS, TURNING } from '../dist/skip-bo/terms.js';
import { WEIGHTS } from '../dist/skip-bo/weights.js';

/** The blur makes it try moves that it thinks a little worse. */
const SKILL = { sight: Infinity, wariness: 1, eagerness: 0, blur: 40 };
const LONGEST_GAME = 1200;

const figure = (usual) => ({ type: 'string', default: usual });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    fresh: { type: 'boolean' },
    rate: figure('0.0008'),
    discount: figure('0.95'),
    hindsight: figure('0.2'),
    decay: figure('0.0006'),
  },
});
/** What a gain is worth for each turn that it comes later. */
const DISCOUNT = Number(values.discount);
/** How far a table is judged by what followed, and not by the next table's worth: the λ of TD(λ). */
const HINDSIGHT = Number(values.hindsight);
/** Keeps rarely used weights near 0, where they would otherwise be mostly noise. */
const DECAY = Number(values.decay);

const [opening, seats, count] = positionals;
const games = Number(count);
if (!WEIGHTS[opening]?.[seats] || !(games >= 1)) throw new Error('Give any|one, two|more and a number of games');
const weights = values.fresh ? new Float64Array(TERMS) : Float64Array.from(WEIGHTS[opening][seats]);

/** Plays a game. Returns, for each seat and last first, the tables that its plans left and its gain after each. */
function selfPlay(seed, players) {
  const options = { players, rules: opening === 'any' ? 'open' : 'classic', stock: players === 2 ? 30 : 20 };
  let { state } = skipBo.setup(options, seed);
  const logs = Array.from({ length: players }, () => []);
  for (let plans = 0; plans < LONGEST_GAME && !skipBo.outcome(state); plans++) {
    const table = readTable(skipBo.view(state, skipBo.turn(state)));
    const budget = new Budget(1000, Infinity, {});
    const search = new Search(table, SKILL, new Scales(weights), budget, chanceFrom(`${plans}`));
    const { line, ending } = search.choose().next().value;
    for (const move of movesOf(table, { line, ending })) state = skipBo.play(state, move).state;
    if (ending.type === 'stock') {
      const gain = table.stockSize === 1 ? 3000 : 1000;
      for (const [seat, log] of logs.entries()) {
        if (log.length > 0) log.at(-1).gain += seat === table.seat ? gain : -gain / (players - 1);
      }
      if (table.stockSize === 1) return logs.map((log) => log.reverse());
    }
    const terms = [];
    const phase = { stock: TURNING, draw: DRAWING }[ending.type] ?? RESTING;
    const place = table.hand.findIndex((card, at) => card === ending.card && line.hand & (1 << at));
    new Judge(table, new Scales(weights, terms), 1).worth(line, phase, place, ending.pile);
    logs[table.seat].push({ terms: Int16Array.from(terms), gain: 0, discount: phase === RESTING ? DISCOUNT : 1 });
  }
  return [];
}

function learn(log, rate) {
  let later = 0;
  for (const { terms, gain, discount } of log) {
    const target = gain + discount * later;
    const worth = terms.reduce((sum, term) => sum + weights[term], 0);
    // Tall discard piles repeat their terms, and a full step would overshoot.
    const step = rate * (target - worth) * Math.min(1, (90 / terms.length) ** 2);
    for (const term of terms) weights[term] += step;
    later = HINDSIGHT * target + (1 - HINDSIGHT) * worth;
  }
  for (let term = 0; term < TERMS; term++) weights[term] *= 1 - rate * DECAY * log.length;
}

const recent = [];
const mean = new Float64Array(TERMS);
const pick = chanceFrom('replay');
for (let game = 0, averaged = 0, replays = 0; game < games; game++) {
  const rate = Number(values.rate) * 0.2 ** (game / games);
  for (const log of selfPlay(`${games}/${game}`, seats === 'two' ? 2 : 3 + (game % 2))) {
    if (recent.push(log) > 6000) recent.shift();
    learn(log, rate);
    for (let i = 0; i < 4; i++) learn(recent[Math.floor(pick(replays++) * recent.length)], rate);
  }
  if (game + 1 < 0.4 * games) continue;
  averaged++;
  for (let term = 0; term < TERMS; term++) mean[term] += (weights[term] - mean[term]) / averaged;
}

WEIGHTS[opening][seats] = [...mean].map(Math.round);
writeFileSync(
  new URL('../src/skip-bo/weights.ts', import.meta.url),
  `// Written by training/fit-weights.js.

/** A weight for each of the terms, by the opening rule and the number of players. */
export const WEIGHTS: Record<'any' | 'one', Record<'two' | 'more', readonly number[]>> = ${JSON.stringify(WEIGHTS)};
`,
);
