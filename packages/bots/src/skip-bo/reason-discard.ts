// Why a plan ends with this discard.
import type { SkipBoReason } from './reason-codes.ts';
import { gapTo, handAfter, isOnTheWay, nearest, ours, topsAfter, valuesOf } from './reason-facts.ts';
import type { Choice } from './search.ts';
import { cardOf, type SearchView, WILD } from './search-view.ts';

type Found = SkipBoReason | undefined;

const isInOrder = (card: number, onto: number) => onto === card || (onto !== WILD && onto === card + 1);

export function keepsOrder(table: SearchView, { line, ending }: Choice): Found {
  if (ending.type !== 'discard') return undefined;
  const onto = topsAfter(table, line)[ending.pile];
  if (!isInOrder(ending.card, onto)) return undefined;
  return { code: 'keeps-order', params: { card: cardOf(ending.card), onto: cardOf(onto) } };
}

export function whyDiscard(table: SearchView, { line, ending }: Choice): Found {
  if (ending.type !== 'discard' || ending.card === WILD) return undefined;
  const { card, pile } = ending;
  const [hand, tops, values] = [handAfter(table, line), topsAfter(table, line), valuesOf(line)];
  const kept = hand.toSpliced(hand.indexOf(card), 1);
  const onto = tops[pile];
  const coversNumber = onto !== 0 && onto !== WILD;
  if (kept.includes(card)) return { code: 'discards-twin', params: { card } };
  if (coversNumber && [...kept, ...tops.toSpliced(pile, 1)].includes(onto)) {
    return { code: 'covers-twin', params: { card, onto } };
  }
  const gap = gapTo(table, values, card);
  const isLast = kept.length > 0 && kept.every((other) => gapTo(table, values, other) < gap);
  if (isLast && gap < Infinity) return { code: 'needed-last', params: { card, gap } };
  if (onto === 0) return { code: 'starts-pile', params: { card } };
  if (coversNumber && gap < gapTo(table, values, onto)) return { code: 'needed-sooner', params: { card, onto } };
  const { stock, gap: toGo } = nearest(table, values, table.stocks);
  const spare = coversNumber && toGo < Infinity && !isOnTheWay(table, values, onto, stock.top);
  return spare ? { code: 'off-the-way', params: { card: onto, ...ours(table, stock) } } : undefined;
}
