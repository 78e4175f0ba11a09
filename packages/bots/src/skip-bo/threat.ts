import { buildValue } from './line.ts';
import { countBits, cover, distance, gapsTo, nearestStock, pooled, toFinish, type Yield, yieldOf } from './routes.ts';
import { PILES, type Side, type Stock, TOP } from './search-view.ts';
import * as T from './terms.ts';
import type { WeightLookup } from './weight-lookup.ts';

const { min, max } = Math;

/** The weights count stock cards, but a last one costs the game. This is added for it, by the gaps before it. */
const PERIL = [3000, 1000, 300, 0];

/** What the building piles offer to the next player, going by the cards that they and any partner show. */
export class Threat {
  /** As last weighed: the fewest gaps before a stock card of theirs, and the fewest cards. */
  gaps = 0;
  distance = 0;
  /** What their discard piles can give. */
  readonly shows: Yield;
  private readonly rival: Side;
  private readonly opensAny: boolean;
  /** For each value of a building pile: the stock that they come nearest to, and the gaps before it. */
  private readonly aims: Stock[] = [];
  private readonly toStock: number[] = [];
  /** The same: their gaps to its 12, and their cover. */
  private readonly toTwelve: number[] = [];
  private readonly covers: number[] = [];

  constructor(rival: Side, opensAny: boolean) {
    this.rival = rival;
    this.opensAny = opensAny;
    this.shows = pooled(rival.discards.map(yieldOf));
    const { numbers, wilds } = this.shows;
    for (let value = 0; value < TOP; value++) {
      const have = numbers[value];
      const aim = nearestStock(rival.stocks, value);
      this.aims.push(aim);
      this.toStock.push(max(0, gapsTo(aim, value, have) - wilds));
      this.toTwelve.push(max(0, countBits(toFinish(value, opensAny) & ~have) - wilds));
      this.covers.push(cover(value, have, wilds));
    }
  }

  /** The stock that they come nearest to on any pile. */
  aimOn(builds: number): Stock {
    let best = buildValue(builds, 0);
    for (let pile = 1; pile < PILES; pile++) {
      const value = buildValue(builds, pile);
      if (this.toStock[value] < this.toStock[best]) best = value;
    }
    return this.aims[best];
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

  weigh(lookup: WeightLookup, builds: number, phase: T.Phase): number {
    const { stockSize, handSize } = this.rival;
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
      worth += lookup.weigh(T.RIVAL_FINISH + (phase * 12 + value) * 5 + min(4, finish));
      second = min(second, max(first, finish));
      first = min(first, finish);
      if (shown & (1 << value)) continue;
      shown |= 1 << value;
      const cards = distance(value, this.aims[value].top);
      worth += lookup.weigh(T.RIVAL_ROUTE + (phase * 12 + cards) * 5 + min(4, this.toStock[value]));
      near = min(near, this.toStock[value]);
      covered |= this.covers[value];
      this.distance = min(this.distance, cards);
    }
    this.gaps = min(3, near, this.opensAny ? first : TOP);
    // A mover whose turn goes on may yet find a block.
    if (stockSize === 1) worth -= PERIL[this.gaps] * (phase === T.RESTING ? 1 : 0.75);
    return (
      worth +
      lookup.weigh(T.RIVAL_FINISHES + (phase * 5 + min(4, first)) * 5 + min(4, second)) +
      lookup.weigh(T.RIVAL_NEAR + (phase * 6 + min(5, near)) * 6 + min(5, first)) +
      lookup.weigh(T.RIVAL_REOPEN + (phase * 14 + this.aimOn(builds).top) * 3 + min(2, first)) +
      lookup.weigh(T.RIVAL_HAND + (phase * 5 + min(4, handSize)) * 4 + this.gaps) +
      lookup.weigh(T.RIVAL_COVER + phase * 13 + countBits(covered)) +
      lookup.weigh(T.RIVAL_LAST_CARDS + (phase * 4 + min(4, stockSize) - 1) * 4 + this.gaps)
    );
  }
}
