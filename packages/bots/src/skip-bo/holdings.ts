import { bitOf, distance, pooled, type Yield, yieldOf } from './routes.ts';
import { TOP, WILD } from './search-view.ts';
import * as T from './terms.ts';
import type { WeightLookup } from './weight-lookup.ts';

/** A hand, weighed apart from the building piles. */
export interface Hand {
  readonly worth: number;
  readonly numbers: number;
  readonly wilds: number;
}

/** A discard pile, weighed apart from the building piles. */
export interface WeighedPile extends Yield {
  /** The number on top, as a set. */
  readonly top: number;
  readonly worth: number;
}

/** `cards` are sorted. `goal` is the stock card, or a wild if there is no number to aim for. */
export function weighHand(lookup: WeightLookup, cards: readonly number[], goal: number, phase: T.Phase): Hand {
  let worth = lookup.weigh(T.HAND_SIZE + phase * 6 + cards.length);
  let numbers = 0;
  let wilds = 0;
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i];
    const twin = numbers & bitOf(card) ? 1 : 0;
    worth += lookup.weigh(T.HELD_CARD + card * 2 + twin);
    numbers |= bitOf(card);
    if (card === WILD) wilds++;
    else {
      if (i > 0) worth += lookup.weigh(T.HELD_STEP + Math.min(3, card - cards[i - 1]));
      if (goal !== WILD && !twin) worth += lookup.weigh(T.HELD_LEAD + distance(card % TOP, goal));
    }
  }
  return { worth: worth + lookup.weigh(T.HAND_WILDS + phase * 4 + Math.min(3, wilds)), numbers, wilds };
}

/** Cards that lie alike share a weight: by how far a card is below the one under it, going round by 12. */
const DROPS = [0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7];

function laidOn(below: number, card: number): number {
  if (below === WILD) return card === WILD ? 10 : 9;
  return card === WILD ? 8 : DROPS[(below - card + TOP) % TOP];
}

/** `goal` is as for a hand. */
export function weighPile(lookup: WeightLookup, cards: readonly number[], goal: number): WeighedPile {
  const top = cards.at(-1) ?? 0;
  let worth = lookup.weigh(T.TOP_CARD + top);
  let inOrder = 0;
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i];
    const depth = Math.min(2, cards.length - 1 - i);
    inOrder = i > 0 && card !== WILD && card > cards[i - 1] ? 1 : inOrder + 1;
    worth += lookup.weigh(T.LAID_CARD + card);
    if (i > 0) worth += lookup.weigh(T.LAID_ON + laidOn(cards[i - 1], card));
    if (i > 0 && depth === 0) worth += lookup.weigh(T.TOP_ON + laidOn(cards[i - 1], card));
    if (goal !== WILD && card !== WILD) worth += lookup.weigh(T.LAID_LEAD + depth * 12 + distance(card % TOP, goal));
  }
  worth += lookup.weigh(T.IN_ORDER + Math.min(4, inOrder) * 3 + Math.min(2, cards.length - inOrder));
  const { numbers, wilds } = yieldOf(cards);
  return { worth, numbers, wilds, top: top === 0 ? 0 : bitOf(top) };
}

/** Several discard piles as one. */
export const combinePiles = (weighedPiles: readonly WeighedPile[]): WeighedPile => ({
  worth: weighedPiles.reduce((sum, { worth }) => sum + worth, 0),
  ...pooled(weighedPiles),
  top: weighedPiles.reduce((bits, { top }) => bits | top, 0),
});

export const NO_PILE = /* @__PURE__ */ combinePiles([]);
