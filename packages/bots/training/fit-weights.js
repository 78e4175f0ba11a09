// Fits Skip-Bo's weights by the recipes, and fails unless they equal the built ones. With --write it puts them into the
// sources instead: format and build after that.
//   node training/fit-weights.js [any|one]... [two|more|pairs]... [--write]
// With no names it fits all six sets. Unless `two` is fitted too, the others start from the built set for two.
import { writeFileSync } from 'node:fs';
import { PAIR_STEP, PAIRS } from '../dist/skip-bo/pair-weights.js';
import { WEIGHTS } from '../dist/skip-bo/weights.js';
import { fit } from './fit.js';
import { RECIPES, tablesFor } from './recipes.js';

const OPENINGS = Object.keys(RECIPES);
const SEATS = Object.keys(RECIPES.any);

function refuse(problem) {
  console.error(problem);
  process.exit(2);
}

const KNOWN = [...OPENINGS, ...SEATS, '--write'];
const given = process.argv.slice(2);
const unknown = given.find((word) => !KNOWN.includes(word));
if (unknown !== undefined) refuse(`"${unknown}" is none of ${KNOWN.join(', ')}`);
const writes = given.includes('--write');

function named(all) {
  const some = all.filter((name) => given.includes(name));
  return some.length > 0 ? some : all;
}

if (writes && named(SEATS).includes('two') && named(SEATS).length < SEATS.length) {
  refuse('The other sets start from the one for two, so it is written only with them');
}

/** The set as the sources hold it: a pair's as steps from that for two. */
function fitted(opening, seats) {
  const { two } = WEIGHTS[opening];
  const weights = RECIPES[opening][seats].reduce(
    (start, stage, index) => fit(start, tablesFor(opening, seats), stage, `${opening} ${seats} ${index}`),
    seats === 'two' ? [] : two,
  );
  return seats === 'pairs'
    ? weights.map((weight, term) => Math.round((weight - (two[term] ?? 0)) / PAIR_STEP))
    : weights;
}

for (const opening of named(OPENINGS)) {
  for (const seats of named(SEATS)) {
    const [holder, key] = seats === 'pairs' ? [PAIRS, opening] : [WEIGHTS[opening], seats];
    const weights = fitted(opening, seats);
    const equal = weights.filter((weight, term) => weight === holder[key][term]).length;
    console.log(`${opening} ${seats}: ${equal} of ${weights.length} weights equal the built ones`);
    if (equal < weights.length && !writes) process.exitCode = 1;
    holder[key] = weights;
  }
}

const write = (name, text) =>
  writeFileSync(
    new URL(`../src/skip-bo/${name}.ts`, import.meta.url),
    `// Written by training/fit-weights.js.\n\n${text}\n`,
  );

if (writes) {
  write(
    'pair-weights',
    `/** Steps this coarse play as well as finer ones, and are a smaller download. */
export const PAIR_STEP = ${PAIR_STEP};

/** By the opening rule: how many steps a pair's weight for each term is above that for two players. */
export const PAIRS: Record<'any' | 'one', readonly number[]> = ${JSON.stringify(PAIRS)};`,
  );
  write(
    'weights',
    `/** A weight for each of the terms, by the opening rule and the number of players. */
export const WEIGHTS: Record<'any' | 'one', Record<'two' | 'more', readonly number[]>> = ${JSON.stringify(WEIGHTS)};`,
  );
}
