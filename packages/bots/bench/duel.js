import { keyedRandom } from '../dist/core/random.js';
import { wilson } from './measure.js';

/** Far more plans than any game needs. */
const ENDLESS = 20_000;

function winners(game, start, playerAt, seed) {
  const random = keyedRandom(seed);
  let [state, draws] = [start, 0];
  for (let plans = 0; !game.outcome(state); plans++) {
    if (plans === ENDLESS) throw new Error(`The game "${seed}" does not end`);
    const seat = game.turn(state);
    const moves = playerAt(seat)(game.view(state, seat), () => random(draws++));
    for (const move of moves) state = game.play(state, move).state;
  }
  return game.outcome(state).winners;
}

/**
 * The share of games that one player, or pair, wins against a table of another. A player is a function from a view and
 * a source of random numbers to moves. Each deal is played once from every side, and a shared win is split.
 */
export function duel(game, options, ours, theirs, { deals, seed }) {
  const sides = options.partners ? options.players / 2 : options.players;
  const games = deals * sides;
  let wins = 0;
  for (let played = 0; played < games; played++) {
    const isOurs = (seat) => seat % sides === played % sides;
    const { state } = game.setup(options, `${seed} ${Math.floor(played / sides)}`);
    const seats = winners(game, state, (seat) => (isOurs(seat) ? ours : theirs), `${seed} players ${played}`);
    wins += seats.filter(isOurs).length / seats.length;
  }
  return { share: wins / games, games };
}

const percent = (share) => (100 * share).toFixed(1);

/** A duel's share of wins, with Wilson's 95% interval. */
export const resultText = ({ share, games }) =>
  `${percent(share)}% (${wilson(share, games).map(percent).join('–')}) of ${games} games`;
