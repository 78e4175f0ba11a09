// Temporal-difference learning. It uses only the four operations, which every JavaScript engine rounds alike: one bit's
// difference would in time change a move, and every game after it.
import { keyedRandom } from '../dist/core/random.js';
import { PAIR_TERMS, TERMS } from '../dist/skip-bo/terms.js';
import { selfPlay } from './self-play.js';

/** Each seat's game is learnt from once, and then this many others, from among the latest. */
const REPLAYS = 4;
const REMEMBERED = 6000;
/** The result is the mean of the weights after each game, but for this share of the games at the start. */
const WARM_UP = 0.4;
const USUAL_TERMS = 90;

function learn(weights, log, rate, { discount, hindsight, decay }) {
  let later = 0;
  for (const { terms, rests, gain } of log) {
    const target = gain + (rests ? discount : 1) * later;
    let worth = 0;
    for (let i = 0; i < terms.length; i++) worth += weights[terms[i]];
    // Tall discard piles repeat their terms, and a full step would overshoot.
    const damping = Math.min(1, USUAL_TERMS / terms.length);
    const step = rate * (target - worth) * damping * damping;
    for (let i = 0; i < terms.length; i++) weights[terms[i]] += step;
    later = hindsight * target + (1 - hindsight) * worth;
  }
  const kept = 1 - rate * decay * log.length;
  for (let term = 0; term < weights.length; term++) weights[term] *= kept;
}

/** Goes on from `start` for one stage of a recipe, at each of `tables` in turn. Returns whole numbers. */
export function fit(start, tables, stage, seed) {
  const weights = new Float64Array(tables[0].partners ? PAIR_TERMS : TERMS);
  weights.set(start);
  const mean = new Float64Array(weights.length);
  const recent = [];
  const pick = keyedRandom(seed);
  for (let game = 0, averaged = 0, picks = 0; game < stage.games; game++) {
    const rate = stage.rate / (1 + (4 * game) / stage.games);
    for (const log of selfPlay(tables[game % tables.length], weights, `${seed}/${game}`)) {
      if (recent.push(log) > REMEMBERED) recent.shift();
      learn(weights, log, rate, stage);
      for (let i = 0; i < REPLAYS; i++) learn(weights, recent[Math.floor(pick(picks++) * recent.length)], rate, stage);
    }
    if (game + 1 < WARM_UP * stage.games) continue;
    averaged++;
    for (let term = 0; term < weights.length; term++) mean[term] += (weights[term] - mean[term]) / averaged;
  }
  return Array.from(mean, (weight) => Math.round(weight) || 0);
}
