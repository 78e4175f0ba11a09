// Who sits with whom. Every two at a table have a cost, and seats are swapped for as long as that lowers the sum.
import type { History } from './standings.ts';

export type Entrant = Readonly<History> & { readonly player: number };

/** A repeated meeting outweighs any difference in points, and two bots at one table outweigh all. */
const REPEAT = 1e5;
const TWO_BOTS = 1e10;
/** To meet a bot again. At a table of two that leaves nobody to play with, which is worse than any repeat. */
const botAgain = (size: number) => (size === 2 ? 100 * REPEAT : REPEAT / 100);
/** What it costs to seat two together who are both owed the start, or who both owe it, beside points apart squared. */
const START = 0.6;
/** The search ends after this many swaps have been weighed, or this many fresh tries have found nothing better. */
const MOST_SWAPS = 50_000;
const MOST_IDLE_TRIES = 200;

/** How many more starts somebody has had than their share. */
const extraStarts = (one: Entrant | null, size: number) => (one ? one.starts - one.played / size : 0);

/** A bot is `null`, and stands as low as the lowest. All bots count as one rival. */
function pairCosts(all: readonly (Entrant | null)[], size: number): Float64Array[] {
  const lowest = Math.min(...all.map((one) => one?.points ?? Infinity));
  function cost(one: Entrant | null, other: Entrant | null): number {
    if (!one) return other ? cost(other, null) : TWO_BOTS;
    const meetings = one.met.reduce((sum: number, rival) => sum + Number(rival === (other?.player ?? null)), 0);
    const apart = one.points - (other?.points ?? lowest);
    const starts = extraStarts(one, size) * extraStarts(other, size);
    return (other ? REPEAT : botAgain(size)) * meetings ** 2 + apart ** 2 + START * starts;
  }
  return all.map((one) => Float64Array.from(all, (other) => cost(one, other)));
}

/** Gives the order of the seats, in which each `size` are a table. */
function search(costs: readonly Float64Array[], size: number, random: () => number): number[] {
  let weighed = 0;

  /** The cost of `one` in a seat, beside the others at its table. */
  function costAt(order: readonly number[], seat: number, one = order[seat] ?? 0): number {
    const row = costs[one];
    const first = seat - (seat % size);
    let sum = 0;
    for (let other = first; other < first + size; other++) if (other !== seat) sum += row?.[order[other] ?? 0] ?? 0;
    return sum;
  }

  function swap(order: number[], a: number, b: number) {
    [order[a], order[b]] = [order[b] ?? 0, order[a] ?? 0];
  }

  function improve(order: number[]) {
    for (let improved = true; improved; ) {
      improved = false;
      for (let a = 0; a < order.length; a++) {
        for (let b = a - (a % size) + size; b < order.length; b++, weighed++) {
          const now = costAt(order, a) + costAt(order, b);
          if (costAt(order, a, order[b]) + costAt(order, b, order[a]) > now - 0.001) continue;
          swap(order, a, b);
          improved = true;
        }
      }
    }
    return { order, total: order.reduce((sum, _, seat) => sum + costAt(order, seat), 0) };
  }

  // No single swap may help where a few together would, so it is shaken and improved again.
  const anySeat = () => Math.floor(random() * costs.length);
  let best = improve([...costs.keys()]);
  for (let idle = 0; idle < MOST_IDLE_TRIES && weighed < MOST_SWAPS; idle++) {
    const shaken = [...best.order];
    for (let swaps = 0; swaps < 3; swaps++) swap(shaken, anySeat(), anySeat());
    const tried = improve(shaken);
    if (tried.total < best.total - 0.001) idle = 0;
    if (tried.total <= best.total) best = tried;
  }
  return best.order;
}

/**
 * Seats everybody at tables of `size`, the leaders' first, and gives each table's players by seat. `null` is a bot in an
 * empty seat. Whoever has had the fewest starts for their number of games has the first seat.
 */
export function seatRound(entrants: readonly Entrant[], size: number, random: () => number): (number | null)[][] {
  const count = Math.ceil(entrants.length / size);
  const byPoints = entrants
    .map((one) => ({ one, lot: random() }))
    .sort((a, b) => b.one.points - a.one.points || a.lot - b.lot);
  const all = Array.from({ length: count * size }, (_, i) => byPoints[i]?.one ?? null);
  const order = search(pairCosts(all, size), size, random);
  const tables = Array.from({ length: count }, (_, table) =>
    order.slice(table * size, (table + 1) * size).map((i) => all[i] ?? null),
  );
  const pointsOf = (one: Entrant | null) => one?.points ?? 0;
  const sumOf = (table: (Entrant | null)[]) => table.reduce((sum, one) => sum + pointsOf(one), 0);
  const bySeat = (a: Entrant | null, b: Entrant | null) =>
    extraStarts(a, size) - extraStarts(b, size) || Number(!a) - Number(!b) || pointsOf(a) - pointsOf(b);
  return tables
    .sort((a, b) => sumOf(b) - sumOf(a))
    .map((table) => table.sort(bySeat).map((one) => one?.player ?? null));
}
