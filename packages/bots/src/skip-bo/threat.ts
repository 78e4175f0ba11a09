import { buildValue } from './line.ts';
import { countBits, cover, distance, run, toFinish, yieldOf } from './routes.ts';
import type { Scales } from './scales.ts';
import { PILES, type Showing, type Table, TOP } from './table.ts';
import * as T from './terms.ts';

const { min, max } = Math;

/** The weights count stock cards, but a last one costs the game. This is added for it, by the gaps before it. */
const PERIL = [3000, 1000, 300, 0];

/** What the building piles offer to the next player, going by the cards that they show. */
export class Threat {
  /** As last weighed: the fewest gaps before their stock card, and the fewest cards. */
  gaps = 0;
  distance = 0;
  private readonly rival: Showing;
  private readonly opensAny: boolean;
  /** For each value of a building pile: their gaps to their stock card, their gaps to its 12, and their cover. */
  private readonly toStock: number[] = [];
  private readonly toTwelve: number[] = [];
  private readonly covers: number[] = [];

  constructor({ rivals, opensAny }: Table) {
    this.rival = rivals[0];
    this.opensAny = opensAny;
    const [a, b, c, d] = this.rival.discards.map(yieldOf);
    const wilds = a.wilds + b.wilds + c.wilds + d.wilds;
    for (let value = 0; value < TOP; value++) {
      const have = a.numbers[value] | b.numbers[value] | c.numbers[value] | d.numbers[value];
      this.toStock.push(max(0, countBits(run(value, distance(value, this.rival.stockTop)) & ~have) - wilds));
      this.toTwelve.push(max(0, countBits(toFinish(value, opensAny) & ~have) - wilds));
      this.covers.push(cover(value, have, wilds));
    }
  }

  /** The fewest cards that they must find in their hand to build their stock card. */
  gapsOn(builds: number): number {
    let fewest = TOP;
    for (let pile = 0; pile < PILES; pile++) {
      const value = buildValue(builds, pile);
      fewest = min(fewest, this.toStock[value], this.opensAny ? this.toTwelve[value] : TOP);
    }
    return fewest;
  }

  weigh(scales: Scales, builds: number, phase: T.Phase): number {
    const { stockTop, stockSize, handSize } = this.rival;
    let worth = 0;
    let shown = 0;
    let covered = 0;
    let near = TOP;
    let first = TOP;
    let second = TOP;
    this.distance = TOP;
    for (let pile = 0; pile < PILES; pile++) {
      const value = buildValue(builds, pile);
      const finish = this.toTwelve[value];
      worth += scales.weigh(T.RIVAL_FINISH + (phase * 12 + value) * 5 + min(4, finish));
      second = min(second, max(first, finish));
      first = min(first, finish);
      if (shown & (1 << value)) continue;
      shown |= 1 << value;
      const cards = distance(value, stockTop);
      worth += scales.weigh(T.RIVAL_ROUTE + (phase * 12 + cards) * 5 + min(4, this.toStock[value]));
      near = min(near, this.toStock[value]);
      covered |= this.covers[value];
      this.distance = min(this.distance, cards);
    }
    this.gaps = min(3, near, this.opensAny ? first : TOP);
    // A mover whose turn goes on may yet find a block.
    if (stockSize === 1) worth -= PERIL[this.gaps] * (phase === T.RESTING ? 1 : 0.75);
    return (
      worth +
      scales.weigh(T.RIVAL_FINISHES + (phase * 5 + min(4, first)) * 5 + min(4, second)) +
      scales.weigh(T.RIVAL_NEAR + (phase * 6 + min(5, near)) * 6 + min(5, first)) +
      scales.weigh(T.RIVAL_REOPEN + (phase * 14 + stockTop) * 3 + min(2, first)) +
      scales.weigh(T.RIVAL_HAND + (phase * 5 + min(4, handSize)) * 4 + this.gaps) +
      scales.weigh(T.RIVAL_COVER + phase * 13 + countBits(covered)) +
      scales.weigh(T.RIVAL_LAST_CARDS + (phase * 4 + min(4, stockSize) - 1) * 4 + this.gaps)
    );
  }
}
