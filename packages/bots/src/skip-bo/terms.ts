let count = 0;

/** Reserves a weight for each combination of so many values, and returns the place of the first. */
function table(...sizes: number[]): number {
  const start = count;
  count += sizes.reduce((product, size) => product * size);
  return start;
}

/** How a plan leaves things: the turn is over, a new stock card is turned up, or a new hand is drawn. */
export type Phase = typeof RESTING | typeof TURNING | typeof DRAWING;
export const RESTING = 0;
export const TURNING = 1;
export const DRAWING = 2;

// A table's worth is a sum of weights, picked from these tables by what the comments name. A gap is a number that a
// seat needs and cannot be seen to have. After any change here, run training/fit-weights.js.

// The hand.
export const HELD_CARD = table(14, 2); // card, whether it is a twin
export const HELD_LEAD = table(12); // how far before the stock card it comes
export const HELD_STEP = table(4); // the step up from the card below it
export const HAND_SIZE = table(3, 6); // phase, cards
export const HAND_WILDS = table(3, 4); // phase, wilds

// Each discard pile.
export const TOP_CARD = table(14); // card, or 0
export const LAID_CARD = table(14); // card, at any depth
export const LAID_ON = table(11); // how a card lies on the one under it
export const TOP_ON = table(11); // the same, for the top card alone
export const LAID_LEAD = table(3, 12); // depth, how far before the stock card it comes
export const IN_ORDER = table(5, 3); // cards that come off in rising order, cards under those

// The mover's prospects. From here on, every table but SIZES starts with the phase.
export const VARIETY = table(3, 13); // different numbers that could come off for some building pile
export const READY = table(3, 10); // different numbers in the hand or on top of a discard pile
export const SHOWN = table(3, 12, 2); // a pile's value, whether another shows the same
export const FINISH = table(3, 12, 5); // a pile's value, gaps to its 12
export const FINISHES = table(3, 5, 5, 3); // fewest gaps to a 12, next fewest, wilds
export const ROUTE = table(3, 12, 5); // cards from a pile to the stock card, gaps among them
export const NEAR = table(3, 7, 4); // fewest gaps to the stock card, wilds
export const REOPEN = table(3, 14, 3); // stock card, fewest gaps to a 12
export const COVER = table(3, 13); // numbers that could be built, without wilds
export const WILD_COVER = table(3, 13); // the same, with them
export const STUCK = table(3, 6, 3); // numbers in the hand that cannot be built, wilds
export const LAST_CARDS = table(3, 4, 4); // stock size, fewest gaps to the stock card
export const SIZES = table(6, 6); // both stock sizes

// The next player's prospects.
export const RIVAL_FINISH = table(3, 12, 5); // as FINISH
export const RIVAL_FINISHES = table(3, 5, 5); // fewest gaps to a 12, next fewest
export const RIVAL_ROUTE = table(3, 12, 5); // as ROUTE
export const RIVAL_NEAR = table(3, 6, 6); // fewest gaps to their stock card, fewest to a 12
export const RIVAL_REOPEN = table(3, 14, 3); // as REOPEN
export const RIVAL_HAND = table(3, 5, 4); // cards that they hold, fewest gaps
export const RIVAL_COVER = table(3, 13); // as WILD_COVER
export const RIVAL_LAST_CARDS = table(3, 4, 4); // as LAST_CARDS
export const RACE = table(3, 4, 4, 2); // our fewest gaps, theirs, whether their card comes up first

export const TERMS = count;

// Only for pairs. What is shared lies on the pair's discard piles, for the partner to play too.
export const SHARED_ROUTE = table(3, 12, 5); // as ROUTE
export const SHARED_NEAR = table(3, 6, 6); // fewest gaps to a stock card, the next player's
export const SHARED_COVER = table(3, 13); // as WILD_COVER
export const SHARED_WILDS = table(3, 4); // wilds on top
export const BOTH_NEAR = table(3, 7, 7); // with the hand: fewest gaps to the nearer stock card and the other, if they show
export const BOTH_SIZES = table(4, 7); // the shorter stock, the longer
export const RIVAL_BOTH = table(3, 6, 7); // as BOTH_NEAR, for the next player

export const PAIR_TERMS = count;
