import { shuffleBytes } from '../core/random.ts';
import { cardOfRank, copiesOfRank, DECK, WILD_RANK } from './cards.ts';
import { readTable } from './position.ts';
import type { Card, SkipBoPosition, SkipBoState } from './types.ts';

/** Room for the ranks of the unseen cards. Each call fills it afresh: making a new one would take as long as the deal. */
const pack = /* @__PURE__ */ new Uint8Array(DECK.length);

/** Puts in the pack all of the deck that a view does not show, and says how many cards that is. */
function gatherUnseen(census: readonly number[]): number {
  let size = 0;
  for (let rank = 1; rank <= WILD_RANK; rank++) {
    for (let left = copiesOfRank(rank) - (census[rank] ?? 0); left > 0; left--) pack[size++] = rank;
  }
  return size;
}

/** Fills a pile's hidden places from the pack, and says how many cards have then been dealt. */
function deal(pile: (Card | null)[], dealtBefore: number): number {
  let dealt = dealtBefore;
  for (let i = 0; i < pile.length; i++) if (pile[i] === null) pile[i] = cardOfRank(pack[dealt++] ?? 0);
  return dealt;
}

/** A position of fewer than 162 cards leaves some of the unseen out, each as likely as any other. */
export function sample(view: SkipBoPosition, seed: string): SkipBoState {
  const { table, census } = readTable(view, 'view', seed);
  table.random = shuffleBytes(pack, gatherUnseen(census), table.random);
  let dealt = deal(table.draw, 0);
  for (const { stock, hand } of table.players) dealt = deal(hand, deal(stock, dealt));
  return table;
}
