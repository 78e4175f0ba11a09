import type { Hand } from './holdings.ts';
import { buildValue, endsWithStock, type Line, stockOf } from './line.ts';
import { countBits, cover, distance, gapsTo, nearestStock, type Yield } from './routes.ts';
import { PILES, type SearchView, type Stock } from './search-view.ts';
import * as T from './terms.ts';
import type { WeightLookup } from './weight-lookup.ts';

const { min, max } = Math;

/** The most gaps that are told apart. One more stands for a stock that shows no card. */
const FAR = 5;

/** The fewest gaps before a stock's card, on any pile. */
function gapsBefore(stock: Stock | undefined, builds: number, shared: Yield, hand?: Hand): number {
  if (!stock) return FAR + 1;
  let fewest = Infinity;
  for (let pile = 0; pile < PILES; pile++) {
    const value = buildValue(builds, pile);
    fewest = min(fewest, gapsTo(stock, value, shared.numbers[value] | (hand?.numbers ?? 0)));
  }
  return min(FAR, max(0, fewest - shared.wilds - (hand?.wilds ?? 0)));
}

/** The stocks whose cards are known after a line: one that has just been played from shows a new card, or none. */
const stocksAfter = (table: SearchView, line: Line) =>
  endsWithStock(line) ? table.stocks.filter((stock) => stock !== stockOf(table, line)) : table.stocks;

/** How well the mover stands to play from both of a pair's stocks. */
export function weighStocks(
  lookup: WeightLookup,
  table: SearchView,
  line: Line,
  phase: T.Phase,
  shared: Yield,
  hand: Hand,
) {
  const known = stocksAfter(table, line);
  const [one, other] = [
    gapsBefore(known[0], line.builds, shared, hand),
    gapsBefore(known[1], line.builds, shared, hand),
  ];
  const [a, b = 0] = table.stocks.map((stock) => stock.size - Number(!known.includes(stock)));
  return (
    lookup.weigh(T.BOTH_NEAR + (phase * 7 + min(one, other)) * 7 + max(one, other)) +
    lookup.weigh(T.BOTH_SIZES + min(3, a, b) * 7 + min(6, max(a, b)))
  );
}

/** How ready the building piles are for the partner, who plays from the same piles and after the `rival`. */
export function weighHandover(
  lookup: WeightLookup,
  table: SearchView,
  line: Line,
  phase: T.Phase,
  shared: Yield,
  rival: Yield,
) {
  const { builds } = line;
  const known = stocksAfter(table, line);
  let worth = 0;
  let shown = 0;
  let covered = 0;
  for (let pile = 0; pile < PILES; pile++) {
    const value = buildValue(builds, pile);
    if (shown & (1 << value)) continue;
    shown |= 1 << value;
    covered |= cover(value, shared.numbers[value], shared.wilds);
    if (known.length === 0) continue;
    const stock = nearestStock(known, value);
    const gaps = gapsTo(stock, value, shared.numbers[value]);
    worth += lookup.weigh(T.SHARED_ROUTE + (phase * 12 + distance(value, stock.top)) * 5 + min(4, gaps));
  }
  const ours = min(FAR, gapsBefore(known[0], builds, shared), gapsBefore(known[1], builds, shared));
  const [one, other] = [
    gapsBefore(table.rival.stocks[0], builds, rival),
    gapsBefore(table.rival.stocks[1], builds, rival),
  ];
  return (
    worth +
    lookup.weigh(T.SHARED_NEAR + (phase * 6 + ours) * 6 + min(one, other)) +
    lookup.weigh(T.SHARED_COVER + phase * 13 + countBits(covered)) +
    lookup.weigh(T.SHARED_WILDS + phase * 4 + min(3, shared.wilds)) +
    lookup.weigh(T.RIVAL_BOTH + (phase * 6 + min(one, other)) * 7 + max(one, other))
  );
}
