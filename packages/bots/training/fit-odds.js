import { oddsOf } from '../dist/core/odds.js';

const STEPS = 8;
/** Pulls towards 0 a weight that the games say little about. */
const PRIOR = 1;

/** Solves a system of linear equations, each a row with its constant last. The matrix is positive definite. */
function solve(rows) {
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[i] / pivot[i];
      for (let j = i; j < row.length; j++) row[j] -= factor * pivot[j];
    }
  }
  return rows.map((row, i) => row.at(-1) / row[i]);
}

/** The weights under which these results, each side's `shares` of a win, are likeliest: by Newton's method. */
export function fitOdds(samples) {
  let weights = samples[0].signs[0].map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const rows = weights.map((weight, i) => [...weights.map((_, j) => (i === j ? PRIOR : 0)), -PRIOR * weight]);
    for (const { signs, shares } of samples) {
      const chances = oddsOf(signs, weights);
      const means = weights.map((_, i) => signs.reduce((sum, side, s) => sum + chances[s] * side[i], 0));
      for (const [s, side] of signs.entries()) {
        for (const [i, row] of rows.entries()) {
          row[weights.length] += (shares[s] - chances[s]) * side[i];
          for (let j = 0; j < weights.length; j++) row[j] += chances[s] * (side[i] - means[i]) * (side[j] - means[j]);
        }
      }
    }
    const changes = solve(rows);
    weights = weights.map((weight, i) => weight + changes[i]);
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}
