import type { SkipBoPosition } from '@skiptable/engine/skip-bo';
import { oddsOf } from '../core/odds.ts';
import { CHANCE_WEIGHTS } from './chance-weights.ts';
import type { Choice } from './search.ts';
import type { SearchView } from './search-view.ts';

/** What the mover can see of the race, once a plan is made. A side is a seat or a pair. */
export interface Outlook {
  readonly set: keyof typeof CHANCE_WEIGHTS;
  readonly players: number;
  /** The stock cards of each side before the plan. */
  readonly sizes: readonly number[];
  readonly mover: number;
  /** What the mover's side can expect to gain on the others, the plan included, in stock cards. */
  readonly gain: number;
  readonly wins: boolean;
}

/** No judgement is trusted beyond this many stock cards. */
const MOST_GAIN = 6;

/** `worth` is the search's, in thousandths of a stock card. */
export function outlookAfter(view: SkipBoPosition, table: SearchView, { ending }: Choice, worth: number): Outlook {
  const { players, paired, opensAny } = table;
  const sizes = new Array<number>(paired ? players / 2 : players).fill(0);
  view.players.forEach(({ stock }, seat) => {
    sizes[seat % sizes.length] += stock.length;
  });
  return {
    set: `${opensAny ? 'any' : 'one'} ${paired ? 'pairs' : players === 2 ? 'two' : 'more'}`,
    players,
    sizes,
    mover: table.seat % sizes.length,
    gain: Math.max(-MOST_GAIN, Math.min(MOST_GAIN, worth / 1000)),
    wins: ending.type === 'stock' && table.stockSize === 1,
  };
}

/** A lead tells more as the race gets shorter: luck adds up with the square root of the cards to come. */
export function signsOf({ sizes, mover, gain }: Outlook) {
  const near = 1 / Math.sqrt(Math.min(...sizes) + 1);
  return sizes.map((size, side) => {
    const wait = (side - mover + sizes.length) % sizes.length;
    const [moves, isNext] = [Number(wait === 0), Number(wait === 1 && sizes.length > 2)];
    const race = [-Math.sqrt(size), -size * near, (-wait * near) / sizes.length];
    return [...race, moves * gain * near, moves * gain, moves * near, moves, isNext * near];
  });
}

/** Each seat's chance. A pair's is split between its seats. */
export function chancesOf(outlook: Outlook): number[] {
  const { set, players, sizes, mover, wins } = outlook;
  const sides = wins ? sizes.map((_, side) => Number(side === mover)) : oddsOf(signsOf(outlook), CHANCE_WEIGHTS[set]);
  return Array.from({ length: players }, (_, seat) => (sides[seat % sizes.length] * sizes.length) / players);
}
