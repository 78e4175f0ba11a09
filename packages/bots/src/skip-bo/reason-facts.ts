// What a player can count on the table for themselves: a reason states facts, where the search estimates.
import {
  buildValue,
  cardAt,
  endsWithStock,
  extensions,
  heightOf,
  keyOf,
  type Line,
  restarts,
  stockOf,
} from './line.ts';
import type { Ours } from './reason-codes.ts';
import { distance } from './routes.ts';
import { cardOf, type SearchView, type Stock, TOP, WILD } from './search-view.ts';

/** Past this many tables, nothing is said of what the mover could reach. */
const MOST_LINES = 400;

export const valuesOf = ({ builds }: Line) => [0, 1, 2, 3].map((pile) => buildValue(builds, pile));

/** How many cards must go on a pile that shows `value` before `card` fits. Nobody knows what follows a restart. */
function gapOn(table: SearchView, value: number, card: number): number {
  if (card === WILD || (value === 0 && table.opensAny)) return 0;
  if (card > value) return distance(value, card);
  if (table.restarts) return Infinity;
  return table.opensAny ? TOP - value : distance(value, card);
}

/** The same on the nearest of these piles. */
export const gapTo = (table: SearchView, values: readonly number[], card: number) =>
  Math.min(...values.map((value) => gapOn(table, value, card)));

/** Of one or two stocks, the one that these piles are nearest to. */
export const nearest = (table: SearchView, values: readonly number[], stocks: readonly Stock[]) =>
  stocks.map((stock) => ({ stock, gap: gapTo(table, values, stock.top) })).reduce((a, b) => (b.gap < a.gap ? b : a));

/** Whether `card` is one of those that lead up to `goal` on a pile that is nearest to it. */
export function isOnTheWay(table: SearchView, values: readonly number[], card: number, goal: number): boolean {
  const gap = gapTo(table, values, goal);
  return values.some((value) => gap < Infinity && gapOn(table, value, goal) === gap && distance(value, card) < gap);
}

export const ours = (table: SearchView, { seat, top }: Stock): Ours => ({
  stock: cardOf(top),
  owner: seat === table.seat ? 'own' : 'partner',
});

/** The cards that a line builds. */
export const cardsOf = (table: SearchView, { before, source }: Line): number[] =>
  before ? [...cardsOf(table, before), cardAt(table, before, source)] : [];

export const handAfter = (table: SearchView, line: Line) => table.hand.filter((_, place) => line.hand & (1 << place));

/** The top of each discard pile that the mover builds from, or 0. Their own come first. */
export const topsAfter = (table: SearchView, line: Line) =>
  table.discards.map((pile, i) => pile[heightOf(line, i) - 1] ?? 0);

/** A quick look, which rules out most stocks: are the numbers before its card anywhere among the mover's cards? */
function mayReach(table: SearchView, line: Line, spendsWilds: boolean): boolean {
  const cards = table.hand.concat(...table.discards);
  const wilds = spendsWilds ? cards.filter((card) => card === WILD).length : 0;
  const has = (value: number, goal: number) => {
    const length = gapOn(table, value, goal);
    if (length === Infinity) return false;
    let lacked = 0;
    for (let i = 0; i < length && lacked <= wilds; i++) if (!cards.includes(((value + i) % TOP) + 1)) lacked++;
    return lacked <= wilds;
  };
  return valuesOf(line).some((value) => table.stocks.some(({ top }) => has(value, top)));
}

/** A stock whose card the mover could build after a line with the cards that they see; `null` if none, or `'unknown'`. */
export function reachable(table: SearchView, start: Line, spendsWilds: boolean): Stock | null | 'unknown' {
  if (!mayReach(table, start, spendsWilds)) return null;
  const lines = [start];
  const seen = new Set<string>();
  for (const line of lines) {
    if (lines.length > MOST_LINES) return 'unknown';
    for (const next of extensions(table, line)) {
      if (endsWithStock(next)) return stockOf(table, next);
      const key = `${keyOf(table, next)} ${next.theirs}`;
      if (seen.has(key) || restarts(table, next)) continue;
      if (!spendsWilds && cardAt(table, line, next.source) === WILD) continue;
      seen.add(key);
      lines.push(next);
    }
  }
  return null;
}
