import { buildValue } from './line.ts';
import { PILES, type Showing, type Table, TOP, WILD } from './table.ts';

/** The chance that five unseen cards supply so many particular numbers, wilds included. */
const SUPPLIES = [1, 0.65, 0.34, 0.14, 0.05, 0.015];

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The runs of numbers that would let `card` be built on a pile that shows `value`. */
export function routes(table: Table, value: number, card: number): number[][] {
  if (card === WILD || (value === 0 && table.opensAny)) return [[]];
  const run = (last: number) => Array.from({ length: (last - value + TOP) % TOP }, (_, i) => ((value + i) % TOP) + 1);
  if (!table.opensAny) return [run(card - 1)];
  // Finishing the pile frees a slot, which takes any card.
  return card > value ? [run(card - 1), run(TOP)] : [run(TOP)];
}

/** How many numbers of a run a seat cannot take from its discard piles. */
function gaps({ discards }: Showing, run: readonly number[]): number {
  const heights = discards.map((pile) => pile.length);
  const holding = (card: number) => discards.findIndex((pile, i) => heights[i] > 0 && pile[heights[i] - 1] === card);
  let count = 0;
  for (const number of run) {
    const exact = holding(number);
    const pile = exact >= 0 ? exact : holding(WILD);
    if (pile >= 0) heights[pile]--;
    else count++;
  }
  return count;
}

/** For each value of a building pile, the chance that a rival could play their stock card on it next turn. */
export const threatsFrom = (table: Table, rival: Showing): number[] =>
  Array.from({ length: TOP }, (_, value) =>
    Math.max(...routes(table, value, rival.stockTop).map((run) => SUPPLIES[gaps(rival, run)] ?? 0)),
  );

/**
 * The threat from all four piles. Routes to one card overlap, so all but the worst add little; but where any card opens
 * a slot, each pile that is finished is one more stock card.
 */
export function threatOn(table: Table, threats: readonly number[], builds: number): number {
  let worst = 0;
  let sum = 0;
  let slots = 0;
  for (let pile = 0; pile < PILES; pile++) {
    const value = buildValue(builds, pile);
    const threat = threats[value];
    if (table.opensAny) slots += SUPPLIES[(TOP - value) % TOP] ?? 0;
    worst = Math.max(worst, threat);
    sum += threat;
  }
  return Math.max(worst, slots) + 0.12 * (sum - worst);
}
