import { type Card, type SkipBoOptions, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { refusal } from '../core/options.ts';
import { PILES, rankOf, TOP, WILD } from '../skip-bo/search-view.ts';
import { type Counts, type Encoder, partPlacer } from './layout.ts';
import { skipBoActions } from './skip-bo-actions.ts';

/** The kinds of card: 1 to 12, and the wild. */
const KINDS = WILD;
/** How many cards of each discard pile are shown, from the top. */
const DEPTH = 4;
const [HAND, LARGEST_STOCK, DECK] = [5, 30, 162];
const [COPIES, WILDS] = [12, 18];

const kindOf = (card: Card) => rankOf(card) - 1;

function layOut(players: number) {
  const place = partPlacer();
  return {
    hand: place([KINDS], HAND),
    builds: place([PILES, TOP]),
    buildSizes: place([PILES], TOP - 1),
    stocks: place([players, KINDS]),
    stockSizes: place([players], LARGEST_STOCK),
    handSizes: place([players], HAND),
    discards: place([players, PILES, DEPTH, KINDS]),
    discardSizes: place([players, PILES], DECK),
    unseen: place([KINDS], WILDS),
    aside: place([KINDS], WILDS),
    drawSize: place([1], DECK),
    played: place([1]),
    passes: place([1], players),
    turn: place([players]),
  };
}

function countKinds(cards: readonly (Card | null)[], counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]) {
  for (const card of cards) {
    if (card === null) throw refusal('bad-position', 'view', "must be that seat's own, but it hides the seat's hand");
    counts[kindOf(card)]++;
  }
  return counts;
}

/**
 * Skip-Bo's actions and observation, for one set of options. It reads only the places that a seat may see, so a position
 * with nothing hidden gives the same as a view.
 */
export function skipBoEncoder(options: SkipBoOptions): Encoder<SkipBoPosition> {
  const { players, rules, partners = false } = skipBo.resolveOptions(options);
  const layout = layOut(players);

  /** Writes the cards of the seat that is `after` places on from the observer, and counts those that are face up. */
  function writeSeat(player: SkipBoPosition['players'][number], after: number, seen: number[], into: Counts) {
    const { stock, hand, discards } = player;
    const top = stock.at(-1);
    if (top) {
      into[layout.stocks.start + after * KINDS + kindOf(top)] = 1;
      seen[kindOf(top)]++;
    }
    into[layout.stockSizes.start + after] = Math.min(stock.length, LARGEST_STOCK);
    into[layout.handSizes.start + after] = hand.length;
    for (let pile = 0; pile < PILES; pile++) {
      const cards = discards[pile];
      const row = after * PILES + pile;
      for (let depth = 0; depth < DEPTH && depth < cards.length; depth++) {
        into[layout.discards.start + (row * DEPTH + depth) * KINDS + kindOf(cards[cards.length - 1 - depth])] = 1;
      }
      into[layout.discardSizes.start + row] = cards.length;
      countKinds(cards, seen);
    }
  }

  function write(view: SkipBoPosition, seat: number, into: Counts) {
    const hand = countKinds(view.players[seat].hand);
    const aside = countKinds(view.aside);
    const onTable = countKinds([]);
    for (let pile = 0; pile < PILES; pile++) {
      const { cards, value } = view.builds[pile];
      into[layout.builds.start + pile * TOP + value] = 1;
      into[layout.buildSizes.start + pile] = cards.length;
      countKinds(cards, onTable);
    }
    for (let after = 0; after < players; after++)
      writeSeat(view.players[(seat + after) % players], after, onTable, into);
    for (let kind = 0; kind < KINDS; kind++) {
      into[layout.hand.start + kind] = hand[kind];
      into[layout.unseen.start + kind] = (kind < TOP ? COPIES : WILDS) - hand[kind] - aside[kind] - onTable[kind];
      into[layout.aside.start + kind] = aside[kind];
    }
    into[layout.drawSize.start] = view.draw.length;
    into[layout.played.start] = view.played > 0 ? 1 : 0;
    into[layout.passes.start] = view.passes;
    into[layout.turn.start + ((view.turn - seat + players) % players)] = 1;
  }

  return {
    version: 1,
    actions: skipBoActions({ partners, opensAny: typeof rules === 'object' && rules.opening === 'any' }),
    layout,
    fits: (view) => view?.players?.length === players && view.builds?.length === PILES,
    write,
  };
}
