// Fixed, simple ways to play Skippity. They use the engine alone, so no change to the bots can move them.
import { skippity, tally } from '@skiptable/engine/skippity';
import { anyOf, bestOf } from './pick.js';

/** The most turns looked at for each first hop. An open board can have millions. */
const PATIENCE = 50;

const isHop = (move) => skippity.formatMove(move) !== 'end';
const inChain = (state, seat) => skippity.turn(state) === seat && !skippity.outcome(state);

/** The whole turns that begin with a move, each with the state that it leaves. */
function* turnsFrom(state, move, earlier = []) {
  const moves = [...earlier, move];
  const after = skippity.play(state, move).state;
  if (!inChain(after, skippity.turn(state))) yield { moves, after };
  else for (const next of skippity.legalMoves(after)) yield* turnsFrom(after, next, moves);
}

function turnsOf(state) {
  return skippity.legalMoves(state).flatMap((move) => {
    const turns = [];
    for (const turn of turnsFrom(state, move)) if (turns.push(turn) === PATIENCE) break;
    return turns;
  });
}

/** A seat's progress towards sets. A skipper is worth half as much for each set that lies before its own. */
function progress(state, seat) {
  const { counts, sets } = tally(skippity.view(state, seat).captured[seat]);
  return counts.reduce((sum, count) => sum + sets + 1 - 0.5 ** (count - sets), 0);
}

/** Makes any hop, and never stops while the skipper can hop again. */
function child(view, random) {
  const hops = skippity.legalMoves(skippity.fromPosition(view)).filter(isHop);
  return [anyOf(hops, random)];
}

/** Captures as many skippers as it can, of any colour. */
function greedy(view, random) {
  return bestOf(turnsOf(skippity.fromPosition(view)), ({ moves }) => moves.filter(isHop).length, random).moves;
}

/** Makes the most progress towards sets, less the most that the next seat can then make. */
function careful(view, random) {
  const next = (view.turn + 1) % view.captured.length;
  const start = skippity.fromPosition(view);
  const theirs = progress(start, next);
  const answer = (state) => Math.max(theirs, ...turnsOf(state).map(({ after }) => progress(after, next)));
  return bestOf(turnsOf(start), ({ after }) => progress(after, view.turn) - answer(after), random).moves;
}

export const SKIPPITY_YARDSTICKS = { child, greedy, careful };
