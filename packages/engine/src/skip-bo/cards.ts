import { at } from '../core/check.ts';
import type { Build, Card, Player, SkipBoEvent, SkipBoTable, Source } from './types.ts';

export const HAND = 5;
export const PILES = 4;
export const TOP = 12;
const WILDS = 18;

/** Twelve of each number, and eighteen wilds. */
export const DECK: readonly Card[] = /* @__PURE__ */ Array.from({ length: TOP * 12 + WILDS }, (_, i) =>
  i < TOP * 12 ? 1 + (i % TOP) : 'W',
);

export const emptySlot = (): Build => ({ cards: [], value: 0 });

/** A card's rank is its number, with wilds after the twelves. */
export const WILD_RANK = TOP + 1;

const rank = (card: Card | null) => (card === 'W' ? WILD_RANK : (card ?? 0));
const KINDS: readonly Card[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 'W'];
export const cardOfRank = (rank: number) => KINDS[rank - 1] ?? 'W';
export const copiesOfRank = (rank: number) => (rank === WILD_RANK ? WILDS : 12);

/** Low to high, then wilds. Views sort hands and `aside`, whose order means nothing. */
export const sorted = <Face extends Card | null>(cards: readonly Face[]) => cards.toSorted((a, b) => rank(a) - rank(b));

export function replace<T>(list: readonly T[], index: number, item: T): T[] {
  const copy = list.slice();
  copy[index] = item;
  return copy;
}

/** A player without the card at that source. A hidden hand just gets shorter. */
export function without<Face>({ stock, hand, discards }: Player<Face | Card>, source: Source): Player<Face | Card> {
  switch (source.from) {
    case 'stock':
      return { stock: stock.slice(0, -1), hand, discards };
    case 'hand':
      return { stock, hand: hand.toSpliced(hand.indexOf(source.card), 1), discards };
    case 'discard':
      return { stock, hand, discards: replace(discards, source.pile, at(discards, source.pile).slice(0, -1)) };
  }
}

/** A player who has moved a card from their hand to a discard pile. */
export function discarded<Face>(player: Player<Face | Card>, card: Card, pile: number): Player<Face | Card> {
  const { stock, hand, discards } = without(player, { from: 'hand', card });
  return { stock, hand, discards: replace(discards, pile, [...at(discards, pile), card]) };
}

/** The table before anything is dealt. */
export const emptyTable = <Face>(
  { rules, players, partners }: SkipBoEvent & { type: 'start' },
  draw: readonly Face[],
): SkipBoTable<Face> => ({
  rules,
  draw,
  aside: [],
  builds: Array.from({ length: PILES }, emptySlot),
  players: Array.from({ length: players }, () => ({ stock: [], hand: [], discards: [[], [], [], []] })),
  turn: 0,
  played: 0,
  passes: 0,
  ...(partners && { partners }),
});
