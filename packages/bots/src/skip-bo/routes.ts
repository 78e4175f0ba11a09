import { type Stock, TOP, WILD } from './search-view.ts';

// A set of numbers has a bit for each, the lowest for 1.
const ALL = (1 << TOP) - 1;
export const bitOf = (card: number) => (1 << (card - 1)) & ALL;

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x555);
  const fours = (pairs & 0x333) + ((pairs >> 2) & 0x333);
  return (fours & 15) + ((fours >> 4) & 15) + (fours >> 8);
}

/** How many cards must go on a pile that shows `value` before `card` fits, going round by 12 if need be. */
export const distance = (value: number, card: number) => (card === WILD ? 0 : (card - 1 - value + TOP) % TOP);

/** The next `length` numbers of a pile that shows `value`. */
export function run(value: number, length: number): number {
  const bits = ((1 << length) - 1) << value;
  return (bits | (bits >> TOP)) & ALL;
}

/** The numbers that a seat lacks to bring a pile up to a stock's card. */
export const gapsTo = ({ top }: Stock, value: number, have: number) =>
  countBits(run(value, distance(value, top)) & ~have);

/** Of a pair's stocks, the one whose card comes first on a pile. */
export function nearestStock(stocks: readonly Stock[], value: number): Stock {
  return stocks.length > 1 && distance(value, stocks[1].top) < distance(value, stocks[0].top) ? stocks[1] : stocks[0];
}

/** The numbers that free a pile's slot. An empty slot needs none if any card opens it. */
export const toFinish = (value: number, opensAny: boolean) => (value === 0 && opensAny ? 0 : run(value, TOP - value));

/** The numbers that a pile could take next from a seat that has these: all that it can build, and one more. */
export function cover(value: number, numbers: number, wilds: number): number {
  let have = ((numbers | (numbers << TOP)) >> value) & ALL;
  for (let i = 0; i < wilds; i++) have |= have + 1;
  return run(value, Math.min(TOP, 32 - Math.clz32(~have & (have + 1))));
}

/** What a discard pile can give. */
export interface Yield {
  /** For each value of a building pile, the numbers that would come off in the order that it needs them. */
  readonly numbers: readonly number[];
  /** The wilds on top. */
  readonly wilds: number;
}

export function yieldOf(cards: readonly number[]): Yield {
  let wilds = 0;
  while (wilds < cards.length && cards[cards.length - 1 - wilds] === WILD) wilds++;
  const numbers: number[] = [];
  for (let value = 0; value < TOP; value++) {
    let bits = 0;
    let last = -1;
    for (let i = cards.length - 1 - wilds; i >= 0; i--) {
      const next = cards[i] === WILD ? last + 1 : distance(value, cards[i]);
      if (next <= last) break;
      bits |= 1 << ((value + next) % TOP);
      last = next;
    }
    numbers.push(bits);
  }
  return { numbers, wilds };
}

/** What several piles can give together. */
export function pooled(piles: readonly Yield[]): Yield {
  const numbers = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  let wilds = 0;
  for (const pile of piles) {
    for (let value = 0; value < TOP; value++) numbers[value] |= pile.numbers[value];
    wilds += pile.wilds;
  }
  return { numbers, wilds };
}
