import { type Card, type SkipBoOptions, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { refusal } from '../core/options.ts';
import { PILES, TOP, WILD } from '../skip-bo/search-view.ts';
import { type Encoder, partPlacer } from './layout.ts';
import { skipBoActions } from './skip-bo-actions.ts';

/** The kinds of card: 1 to 12, and the wild. */
const KINDS = WILD;
/** How many cards of each discard pile are shown, from the top. */
const DEPTH = 4;
/** What each count is divided by: the most that it can be. */
const MOST = { hand: 5, stock: 30, deck: 162, number: 12, wild: 18 };

const kindOf = (card: Card) => (card === 'W' ? WILD : card) - 1;
const copiesOf = (kind: number) => (kind === WILD - 1 ? MOST.wild : MOST.number);

function layOut(players: number) {
  const place = partPlacer();
  return {
    hand: place(KINDS),
    builds: place(PILES, TOP),
    buildSizes: place(PILES),
    stocks: place(players, KINDS),
    stockSizes: place(players),
    handSizes: place(players),
    discards: place(players, PILES, DEPTH, KINDS),
    discardSizes: place(players, PILES),
    unseen: place(KINDS),
    aside: place(KINDS),
    drawSize: place(1),
    played: place(1),
    passes: place(1),
    turn: place(players),
  };
}

function countKinds(cards: readonly (Card | null)[], counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]) {
  for (const card of cards) {
    if (card === null) throw refusal('bad-position', 'view', "must be that seat's own, but it hides the seat's hand");
    counts[kindOf(card)]++;
  }
  return counts;
}

/** It reads only the places that a seat may see, so a position with nothing hidden gives the same as a view. */
export function skipBoEncoder(options: SkipBoOptions): Encoder<SkipBoPosition> {
  const { players, rules, partners = false } = skipBo.resolveOptions(options);
  const layout = layOut(players);

  /** Writes the cards of the seat that is `after` places on from the observer, and counts those that are face up. */
  function writeSeat(player: SkipBoPosition['players'][number], after: number, seen: number[], into: Float32Array) {
    const { stock, hand, discards } = player;
    const top = stock.at(-1);
    if (top) {
      into[layout.stocks.start + after * KINDS + kindOf(top)] = 1;
      seen[kindOf(top)]++;
    }
    into[layout.stockSizes.start + after] = Math.min(1, stock.length / MOST.stock);
    into[layout.handSizes.start + after] = hand.length / MOST.hand;
    for (let pile = 0; pile < PILES; pile++) {
      const cards = discards[pile];
      const row = after * PILES + pile;
      for (let depth = 0; depth < DEPTH && depth < cards.length; depth++) {
        into[layout.discards.start + (row * DEPTH + depth) * KINDS + kindOf(cards[cards.length - 1 - depth])] = 1;
      }
      into[layout.discardSizes.start + row] = cards.length / MOST.deck;
      countKinds(cards, seen);
    }
  }

  function write(view: SkipBoPosition, seat: number, into: Float32Array) {
    const hand = countKinds(view.players[seat].hand);
    const aside = countKinds(view.aside);
    const onTable = countKinds([]);
    for (let pile = 0; pile < PILES; pile++) {
      const { cards, value } = view.builds[pile];
      into[layout.builds.start + pile * TOP + value] = 1;
      into[layout.buildSizes.start + pile] = cards.length / TOP;
      countKinds(cards, onTable);
    }
    for (let after = 0; after < players; after++)
      writeSeat(view.players[(seat + after) % players], after, onTable, into);
    for (let kind = 0; kind < KINDS; kind++) {
      into[layout.hand.start + kind] = hand[kind] / MOST.hand;
      into[layout.unseen.start + kind] = 1 - (hand[kind] + aside[kind] + onTable[kind]) / copiesOf(kind);
      into[layout.aside.start + kind] = aside[kind] / copiesOf(kind);
    }
    into[layout.drawSize.start] = view.draw.length / MOST.deck;
    into[layout.played.start] = view.played > 0 ? 1 : 0;
    into[layout.passes.start] = view.passes / players;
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
