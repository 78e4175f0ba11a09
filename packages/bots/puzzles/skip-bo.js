import { skipBo as game } from '@skiptable/engine/skip-bo';
import { createSearch } from '../dist/puzzles/search.js';
import { skipBoGoal } from '../dist/puzzles/skip-bo.js';
import { fromSeat, obviousFails, turnsOf, unlessTooLarge } from './played.js';

const MOST_POSITIONS = 1500;
const MOST_SOLUTIONS = 3;
/** So that every card can be read on a phone. */
const [MOST_IN_STOCK, DEEPEST_PILE] = [5, 4];

/** The stock's card comes first; then the pile nearest below it, with a number before a wild and the hand before a pile. */
function appeal({ state, events: [{ seat, source, card, value }] }) {
  if (source.from === 'stock') return 100;
  const next = game.toPosition(state).players[seat].stock.at(-1);
  const gap = (next - 1 - value + 12) % 12;
  return -4 * gap - (card === 'W' ? 2 : 0) - (source.from === 'hand' ? 0 : 1);
}

/** How many ways there are. Two are one if they use the same cards, and a card that the way can do without is not used. */
function solutionsOf(goal) {
  const [seen, left] = [new Set(), new Map()];
  function walk(state) {
    const { verdict, key } = goal.read(state);
    if (verdict === 'solved') {
      const { hand, discards } = game.toPosition(state).players[0];
      const cards = [
        ...hand.map((card, i) => `${card}/${i - hand.indexOf(card)}`),
        ...discards.flatMap((pile, p) => pile.map((_, i) => `d${p}/${i}`)),
      ];
      left.set(cards.join(), cards);
    }
    if (verdict || seen.has(key)) return;
    seen.add(key);
    for (const move of game.legalMoves(state))
      if (!goal.givesUp(game.formatMove(move))) walk(game.play(state, move).state);
  }
  walk(goal.start);
  const all = [...left.values()];
  const isWasteful = (cards) => all.some((other) => other !== cards && cards.every((card) => other.includes(card)));
  return all.filter((cards) => !isWasteful(cards)).length;
}

function runIn(position) {
  const { stock, discards } = position.players[0];
  if (stock.length > MOST_IN_STOCK || discards.some((pile) => pile.length > DEEPEST_PILE)) return [];
  const task = { goal: 'win', position };
  const goal = skipBoGoal(task);
  if (!obviousFails(game, goal, appeal)) return [];
  const found = unlessTooLarge(createSearch(game, goal, MOST_POSITIONS));
  if (!found?.blind || solutionsOf(goal) > MOST_SOLUTIONS) return [];
  return [{ ...task, solution: found.plan, length: found.plan.length, ...found }];
}

/** The same table, with the mover at the first seat. */
const turned = (position) => ({ ...position, players: fromSeat(position.turn, position.players), turn: 0 });

const TABLES = [
  { options: { rules: 'classic', stocks: [6, 6] }, skills: [2, 2] },
  { options: { rules: 'open', stock: 10 }, skills: [2, 2] },
];

export const skipBo = {
  game,
  prefix: 'c',
  goals: { win: { each: 48, chance: [0.5, 0.1, 0.03, 0.008, 0.002], moves: [3, 5, 7, 8, 10] } },
  candidates: (number, seed) =>
    turnsOf(game, TABLES[number % TABLES.length], seed)
      .map(turned)
      .flatMap(runIn),
};
