// Fits one set of Skip-Bo weights by self-play, and compares it with the built one. docs/bots.md has the recipes.
//   node training/fit-weights.js any|one two|more|pairs GAMES [--fresh] [--write] [--seed TEXT] [--deals N]
//     [--rate N] [--discount N] [--hindsight N] [--decay N]
// It goes on from the built weights, or with --fresh from nothing. Only --write changes the sources. After a change to
// terms.ts, fit all six sets afresh. A set for pairs is stored as its difference from that for two, and with --fresh
// starts from there, so fit it again after that one is written and built.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { skipBo } from '@skiptable/engine/skip-bo';
import { duel, resultText } from '../bench/duel.js';
import { Budget } from '../dist/core/budget.js';
import { chanceFrom } from '../dist/core/chance.js';
import { movesOf } from '../dist/skip-bo/bot.js';
import { Judge } from '../dist/skip-bo/judge.js';
import { MANNERS } from '../dist/skip-bo/manners.js';
import { PAIR_STEP, PAIRS } from '../dist/skip-bo/pair-weights.js';
import { Scales } from '../dist/skip-bo/scales.js';
import { Search } from '../dist/skip-bo/search.js';
import { readTable } from '../dist/skip-bo/table.js';
import { DRAWING, PAIR_TERMS, RESTING, TERMS, TURNING } from '../dist/skip-bo/terms.js';
import { WEIGHTS } from '../dist/skip-bo/weights.js';
import { weightsFor } from '../dist/skip-bo/weights-for.js';

/** The blur makes it try moves that it thinks a little worse. */
const MANNER = { sight: Infinity, lapses: 0, wariness: 1, teamwork: 1, eagerness: 0, blur: 40, work: 1000 };
const LONGEST_GAME = 1200;

const figure = (usual) => ({ type: 'string', default: usual });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    fresh: { type: 'boolean' },
    write: { type: 'boolean' },
    seed: { type: 'string' },
    deals: figure('250'),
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
if (!WEIGHTS[opening] || !['two', 'more', 'pairs'].includes(seats) || !(games >= 1)) {
  throw new Error('Give any|one, two|more|pairs and a number of games');
}
const partners = seats === 'pairs';
const weights = new Float64Array(partners ? PAIR_TERMS : TERMS);
const loaded = () =>
  partners ? weightsFor({ opensAny: opening === 'any', paired: true }, MANNER) : WEIGHTS[opening][seats];
const built = loaded();
if (!values.fresh) weights.set(built);
else if (partners) weights.set(WEIGHTS[opening].two);

const tableFor = (players) => ({
  players,
  partners,
  rules: opening === 'any' ? 'open' : 'classic',
  stock: players === 2 ? 30 : 20,
});

function choose(table, manner, judgeBy, seed) {
  const budget = new Budget(manner.work, Infinity, {});
  return new Search(table, manner, new Scales(judgeBy), budget, chanceFrom(seed)).choose().next().value;
}

/** Plays a game. Returns, for each seat and last first, the tables that its plans left and its gain after each. */
function selfPlay(seed, players) {
  let { state } = skipBo.setup(tableFor(players), seed);
  const sides = partners ? players / 2 : players;
  const logs = Array.from({ length: players }, () => []);
  for (let plans = 0; plans < LONGEST_GAME && !skipBo.outcome(state); plans++) {
    const table = readTable(skipBo.view(state, skipBo.turn(state)));
    const { line, ending } = choose(table, MANNER, weights, `${plans}`);
    for (const move of movesOf(table, { line, ending })) state = skipBo.play(state, move).state;
    if (ending.type === 'stock') {
      const gain = table.stockSize === 1 ? 3000 : 1000;
      for (const [seat, log] of logs.entries()) {
        const ours = seat % sides === table.seat % sides;
        if (log.length > 0) log.at(-1).gain += ours ? gain : -gain / (sides - 1);
      }
      if (table.stockSize === 1) return logs.map((log) => log.reverse());
    }
    const terms = [];
    const phase = { stock: TURNING, draw: DRAWING }[ending.type] ?? RESTING;
    const place = table.hand.findIndex((card, at) => card === ending.card && line.hand & (1 << at));
    new Judge(table, new Scales(weights, terms), MANNER).worth(line, phase, place, ending.pile);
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
  for (let term = 0; term < weights.length; term++) weights[term] *= 1 - rate * DECAY * log.length;
}

const recent = [];
const mean = new Float64Array(weights.length);
const pick = chanceFrom('replay');
for (let game = 0, averaged = 0, replays = 0; game < games; game++) {
  const rate = Number(values.rate) * 0.2 ** (game / games);
  for (const log of selfPlay(`${values.seed ?? games}/${game}`, { two: 2, more: 3 + (game % 2), pairs: 4 }[seats])) {
    if (recent.push(log) > 6000) recent.shift();
    learn(log, rate);
    for (let i = 0; i < 4; i++) learn(recent[Math.floor(pick(replays++) * recent.length)], rate);
  }
  if (game + 1 < 0.4 * games) continue;
  averaged++;
  for (let term = 0; term < weights.length; term++) mean[term] += (weights[term] - mean[term]) / averaged;
}

const stored = () => (partners ? PAIRS[opening] : WEIGHTS[opening][seats]);
const before = stored();
if (partners) {
  PAIRS[opening] = [...mean].map((weight, term) =>
    Math.round((weight - (WEIGHTS[opening].two[term] ?? 0)) / PAIR_STEP),
  );
} else WEIGHTS[opening][seats] = [...mean].map(Math.round);

/** Owl, with these weights. */
const owlWith = (judgeBy) => (view, random) => {
  const table = readTable(view);
  return movesOf(table, choose(table, MANNERS.at(-1), judgeBy, String(random())));
};

const equal = stored().filter((weight, term) => weight === before[term]).length;
console.log(`${equal} of ${stored().length} weights equal the built ones`);
if (equal < stored().length && Number(values.deals) > 0) {
  const players = { two: 2, more: 3, pairs: 4 }[seats];
  const trial = { deals: Number(values.deals), seed: 'trial' };
  const result = duel(skipBo, tableFor(players), owlWith(loaded()), owlWith(built), trial);
  console.log(`Against the built weights, they win ${resultText(result)} for ${players}`);
}

const write = (name, text) =>
  writeFileSync(
    new URL(`../src/skip-bo/${name}.ts`, import.meta.url),
    `// Written by training/fit-weights.js.\n\n${text}\n`,
  );

if (values.write && partners) {
  write(
    'pair-weights',
    `/** Steps this coarse play as well as finer ones, and are a smaller download. */
export const PAIR_STEP = ${PAIR_STEP};

/** By the opening rule: how many steps a pair's weight for each term is above that for two players. */
export const PAIRS: Record<'any' | 'one', readonly number[]> = ${JSON.stringify(PAIRS)};`,
  );
} else if (values.write) {
  write(
    'weights',
    `/** A weight for each of the terms, by the opening rule and the number of players. */
export const WEIGHTS: Record<'any' | 'one', Record<'two' | 'more', readonly number[]>> = ${JSON.stringify(WEIGHTS)};`,
  );
}
