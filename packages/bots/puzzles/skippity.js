import { skippity as game, tally } from '@skiptable/engine/skippity';
import { createSearch } from '../dist/puzzles/search.js';
import { skippityGoal, toWin } from '../dist/puzzles/skippity.js';
import { fromSeat, obviousFails, turnsOf, unlessTooLarge } from './played.js';
import { playAhead, thinned } from './thin.js';

const MOST_POSITIONS = 1500;
const MOST_SOLUTIONS = 2;

/** Each turn that the mover can make, with where it leads. It is cut short where `isDone` says so. */
function turnsFrom(state, isDone = () => false, moves = []) {
  return game.legalMoves(state).flatMap((move) => {
    const next = { state: game.play(state, move).state, moves: [...moves, game.formatMove(move)] };
    const goesOn = game.turn(next.state) === game.turn(state) && !isDone(next.state);
    return goesOn ? turnsFrom(next.state, isDone, next.moves) : next;
  });
}

const heldBy = (seat, state) => tally(game.toPosition(state).captured[seat]);
const isFew = (turns) => new Set(turns.map(({ state }) => game.toPosition(state).board.join())).size <= MOST_SOLUTIONS;

/** A hop appeals if it takes a colour that is `wanted`, and then by the ways on that it opens. */
const appeal =
  (wanted) =>
  ({ state, events }) =>
    (events.some(({ type, colour }) => type === 'capture' && wanted.includes(colour)) ? 10 : 0) +
    (events.some(({ type }) => type === 'chain') ? game.legalMoves(state).length : 0);

function oneTurn(task, wanted) {
  const goal = skippityGoal(task);
  if (!obviousFails(game, goal, appeal(wanted))) return [];
  const isSolved = (state) => goal.read(state).verdict === 'solved';
  if (!isFew(turnsFrom(goal.start, isSolved).filter(({ state }) => isSolved(state)))) return [];
  const found = unlessTooLarge(createSearch(game, goal, MOST_POSITIONS));
  if (!found) return [];
  const end = found.plan.reduce((state, move) => game.play(state, game.parseMove(move)).state, goal.start);
  const solution = game.turn(end) === task.position.turn ? [...found.plan, 'end'] : found.plan;
  return [{ ...task, solution, length: found.plan.length, blind: found.blind, keen: found.keen }];
}

function chainsIn(position) {
  const start = game.fromPosition(position);
  const before = heldBy(position.turn, start);
  const results = turnsFrom(start).map(({ state }) => heldBy(position.turn, state));
  const most = (what) => results.reduce((best, result) => Math.max(best, result[what]), 0);
  const [count, sets] = [most('skippers') - before.skippers, most('sets')];
  const lacking = [...'ROYGB'].filter((_, i) => before.counts[i] < sets);
  return [
    ...(sets > before.sets ? oneTurn({ goal: 'set', count: sets, position }, lacking) : []),
    ...(count >= 3 ? oneTurn({ goal: 'capture', count, position }, []) : []),
  ];
}

function endgameIn(played) {
  const goal = toWin(game.fromPosition(played));
  const solve = createSearch(game, goal, MOST_POSITIONS);
  const found = unlessTooLarge(solve);
  if (!found?.blind) return [];
  const turns = turnsFrom(goal.start).map(({ state, moves }) => {
    const { sets, skippers } = heldBy(played.turn, state);
    return { state, wins: solve(moves).blind > 0, gain: sets * 100 + skippers };
  });
  const winning = turns.filter(({ wins }) => wins);
  const most = Math.max(...turns.map(({ gain }) => gain));
  // The obvious turn takes the most. It must lose; or where all take the same, most of them must.
  const isSubtle = winning.every(({ gain }) => gain < most);
  const isHidden = turns.every(({ gain }) => gain === most) && turns.length >= 3 * winning.length;
  const position = turns.length >= 3 && isFew(winning) && (isSubtle || isHidden) && thinned(played);
  return position ? [{ goal: 'win', position, solution: found.plan, length: found.plan.length, ...found }] : [];
}

/** The last turns of a close game, as far back as few enough skippers are in play. */
function endgamesIn(positions) {
  const found = [];
  for (const position of positions.toReversed().slice(1)) {
    if (!isClose(position) || !playAhead(position)) break;
    found.push(...endgameIn(position));
  }
  return found;
}

const isClose = ({ captured }) => Math.abs(tally(captured[0]).sets - tally(captured[1]).sets) <= 1;

/** The same table, with the mover at the first seat. */
const turned = (position) => ({ ...position, captured: fromSeat(position.turn, position.captured), turn: 0 });

const QUICKEST = { options: { size: 8 }, skills: [1, 1] };
const TABLES = [{ options: {}, skills: [3, 2] }, QUICKEST, { options: {}, skills: [1, 2] }];

export const skippity = {
  game,
  prefix: 'h',
  goals: {
    capture: { each: 20, chance: [0.3, 0.15, 0.1, 0.07, 0.06], moves: [3, 4, 5, 6, 7] },
    set: { each: 18, chance: [0.3, 0.15, 0.1, 0.07, 0.06], moves: [2, 3, 3, 4, 5] },
    win: { each: 10, chance: [0.5, 0.25, 0.15, 0.09, 0.05] },
  },
  candidates(number, seed, wanted) {
    const needsChains = wanted.has('set') || wanted.has('capture');
    const table = needsChains ? TABLES[number % TABLES.length] : QUICKEST;
    const positions = turnsOf(game, table, seed).map(turned);
    return [...(wanted.has('win') ? endgamesIn(positions) : []), ...(needsChains ? positions.flatMap(chainsIn) : [])];
  },
};
