// Fixed, simple ways to play Skip-Bo, one move at a time. They use the engine alone, and see only the mover's view.
import { skipBo } from '@skiptable/engine/skip-bo';
import { anyOf, bestOf } from './pick.js';

/** The most tables looked at on the way to the stock card. */
const PATIENCE = 150;

/** The table without its hidden cards. It has the same moves as the real one. */
function stateOf(view) {
  const seen = (cards) => cards.filter((card) => card !== null);
  const players = view.players.map(({ stock, hand, discards }) => ({ stock: seen(stock), hand: seen(hand), discards }));
  return skipBo.fromPosition({ ...view, draw: [], players });
}

/** The legal moves by kind. */
function movesIn(state) {
  const kinds = { stock: [], build: [], discard: [], end: [] };
  for (const move of skipBo.legalMoves(state)) {
    const text = skipBo.formatMove(move);
    const kind = text === 'end' ? 'end' : text.includes('>d') ? 'discard' : /^p?s/.test(text) ? 'stock' : 'build';
    kinds[kind].push({ move, text });
  }
  return kinds;
}

const handCard = (text) => Number(/^h(\d+)/.exec(text)?.[1]);
const pileOf = (text) => Number(/>.(\d)/.exec(text)[1]) - 1;

/** The first of the fewest builds after which the stock card fits, with no card turned up on the way. */
function towardsStock(start, builds) {
  // Wilds go last in the queue, so that an equally short way without one is found first.
  const wildsLast = (moves) => moves.toSorted((a, b) => a.text.includes('W') - b.text.includes('W'));
  const queue = wildsLast(builds).map(({ move }) => ({ before: start, move, first: move }));
  for (const [tried, { before, move, first }] of queue.entries()) {
    if (tried === PATIENCE) break;
    const { state, events } = skipBo.play(before, move);
    if (events.some(skipBo.reveals)) continue;
    const { stock, build } = movesIn(state);
    if (stock.length > 0) return first;
    const pile = pileOf(skipBo.formatMove(move));
    const onward = wildsLast(build).filter(({ text }) => pileOf(text) === pile);
    queue.push(...onward.map((next) => ({ before: state, move: next.move, first })));
  }
  return undefined;
}

/** Builds whatever fits, the stock card first, and then discards any card on any pile. */
function eager(view, random) {
  const choices = Object.values(movesIn(stateOf(view))).find((moves) => moves.length > 0);
  return [anyOf(choices, random).move];
}

/**
 * Builds its way to the stock card if it can. Otherwise it builds only numbers from its hand, and none that brings a
 * pile within three of the next player's stock card, and discards on to the same number or the nearest above.
 */
function planning(view, random) {
  const state = stateOf(view);
  const { stock, build, discard, end } = movesIn(state);
  const onTheWay = stock[0]?.move ?? towardsStock(state, build);
  if (onTheWay) return [onTheWay];

  const wanted = view.players[(view.turn + 1) % view.players.length].stock.at(-1);
  const helpsNext = (card) => wanted > card && wanted - card <= 3;
  const harmless = build.find(({ text }) => handCard(text) > 0 && !helpsNext(handCard(text)));
  if (harmless) return [harmless.move];
  if (discard.length === 0) return [(end[0] ?? build[0]).move];

  function order({ text }) {
    const [card, top] = [handCard(text), view.players[view.turn].discards[pileOf(text)].at(-1)];
    if (!card || top === 'W') return -100;
    if (top === undefined) return card / 12 - 3;
    return top >= card ? card - top : top - card - 12;
  }
  return [bestOf(discard, order, random).move];
}

export const SKIP_BO_YARDSTICKS = { eager, planning };
