import { combinePiles, type Hand, NO_PILE, type WeighedPile, weighHand, weighPile } from './holdings.ts';
import { buildValue, heightOf, type Line } from './line.ts';
import { countBits, cover, distance, gapsTo, nearestStock, pooled, toFinish, type Yield } from './routes.ts';
import { PILES, type SearchView, TOP, WILD } from './search-view.ts';
import type { SkillProfile } from './skill-profiles.ts';
import { weighHandover, weighStocks } from './teamwork.ts';
import * as T from './terms.ts';
import { Threat } from './threat.ts';
import type { WeightLookup } from './weight-lookup.ts';

const { min, max } = Math;

/** Says by how many thousandths of a stock card the mover can expect to gain on the others in the turns to come. */
export class Evaluator {
  private readonly table: SearchView;
  private readonly lookup: WeightLookup;
  private readonly wariness: number;
  private readonly asPair: boolean;
  private readonly threat: Threat;
  /** The card to keep cards for: that of the longest stock. */
  private readonly aim: number;
  // Thousands of lines share a few hands and discard piles, and a line's discards share its building piles.
  private readonly hands: (Hand | undefined)[] = new Array(32 * 3);
  private readonly weighedPiles: (WeighedPile | undefined)[];
  private readonly borrowed = new Map<number, WeighedPile>();
  private dangerKey = -1;
  private danger = 0;

  constructor(
    table: SearchView,
    lookup: WeightLookup,
    { wariness, teamwork }: Pick<SkillProfile, 'wariness' | 'teamwork'>,
  ) {
    this.table = table;
    this.lookup = lookup;
    this.wariness = wariness;
    this.asPair = table.paired && teamwork > 0;
    this.threat = new Threat(table.rival, table.opensAny);
    this.aim = table.stocks.reduce((a, b) => (b.size > a.size ? b : a)).top;
    this.weighedPiles = new Array(
      (max(...table.discards.map((pile) => pile.length)) + 1) * 14 * table.discards.length * 2,
    );
  }

  /** The table after a line, once the card at `place` in the hand, if any, is discarded on the pile `target`. */
  worth(line: Line, phase: T.Phase, place = -1, target = -1): number {
    const card = place < 0 ? 0 : this.table.hand[place];
    const hand = this.hand(place < 0 ? line.hand : line.hand & ~(1 << place), phase);
    const a = this.weighedPile(line, 0, target === 0 ? card : 0, phase);
    const b = this.weighedPile(line, 1, target === 1 ? card : 0, phase);
    const c = this.weighedPile(line, 2, target === 2 ? card : 0, phase);
    const d = this.weighedPile(line, 3, target === 3 ? card : 0, phase);
    const e = this.table.paired ? this.partnersWeighedPiles(line, phase) : NO_PILE;
    if (this.dangerKey !== line.builds * 3 + phase) {
      this.dangerKey = line.builds * 3 + phase;
      this.danger = this.wariness * this.threat.weigh(this.lookup, line.builds, phase);
    }
    const held = hand.worth + a.worth + b.worth + c.worth + d.worth + e.worth;
    const worth = held + this.danger + this.prospects(line.builds, phase, hand, a, b, c, d, e);
    return this.asPair ? worth + this.teamwork(line, phase, hand, pooled([a, b, c, d, e])) : worth;
  }

  private teamwork(line: Line, phase: T.Phase, hand: Hand, shared: Yield): number {
    const { lookup, table, threat } = this;
    const handover = weighHandover(lookup, table, line, phase, shared, threat.shows);
    return weighStocks(lookup, table, line, phase, shared, hand) + this.wariness * handover;
  }

  /** The part of a discard's worth that lies in the hand and the discard piles alone, which is quick to find. */
  neatness(line: Line, place: number, pile: number): number {
    const laid = this.weighedPile(line, pile, this.table.hand[place], T.RESTING).worth;
    return (
      this.hand(line.hand & ~(1 << place), T.RESTING).worth + laid - this.weighedPile(line, pile, 0, T.RESTING).worth
    );
  }

  /** How well the mover's cards suit the building piles. */
  private prospects(
    builds: number,
    phase: T.Phase,
    hand: Hand,
    a: WeighedPile,
    b: WeighedPile,
    c: WeighedPile,
    d: WeighedPile,
    e: WeighedPile,
  ): number {
    const { table, lookup, threat } = this;
    const known = phase !== T.TURNING;
    const wilds = hand.wilds + a.wilds + b.wilds + c.wilds + d.wilds + e.wilds;
    let worth = 0;
    let shown = 0;
    let numbers = 0;
    let covered = 0;
    let wildCovered = 0;
    let near = TOP;
    let nearest = TOP;
    let first = TOP;
    let second = TOP;
    for (let pile = 0; pile < PILES; pile++) {
      const value = buildValue(builds, pile);
      const have =
        hand.numbers | a.numbers[value] | b.numbers[value] | c.numbers[value] | d.numbers[value] | e.numbers[value];
      const finish = countBits(toFinish(value, table.opensAny) & ~have);
      const twin = (shown >> value) & 1;
      worth += lookup.weigh(T.SHOWN + (phase * 12 + value) * 2 + twin);
      second = min(second, max(first, finish));
      first = min(first, finish);
      if (twin) continue;
      shown |= 1 << value;
      numbers |= have;
      covered |= cover(value, have, 0);
      wildCovered |= cover(value, have, wilds);
      worth += lookup.weigh(T.FINISH + (phase * 12 + value) * 5 + min(4, finish));
      if (!known) continue;
      const stock = nearestStock(table.stocks, value);
      const cards = distance(value, stock.top);
      const gaps = gapsTo(stock, value, have);
      worth += lookup.weigh(T.ROUTE + (phase * 12 + cards) * 5 + min(4, gaps));
      near = min(near, gaps);
      nearest = min(nearest, cards);
    }
    const size = known ? table.stockSize : table.stockSize - 1;
    const gaps = min(3, max(0, min(near, table.opensAny ? first : TOP) - wilds));
    return (
      worth +
      lookup.weigh(T.VARIETY + phase * 13 + countBits(numbers)) +
      lookup.weigh(T.READY + phase * 10 + min(9, countBits(hand.numbers | a.top | b.top | c.top | d.top | e.top))) +
      lookup.weigh(T.FINISHES + ((phase * 5 + min(4, first)) * 5 + min(4, second)) * 3 + min(2, wilds)) +
      lookup.weigh(T.NEAR + (phase * 7 + min(6, near)) * 4 + min(3, wilds)) +
      lookup.weigh(T.REOPEN + (phase * 14 + (known ? this.aim : 0)) * 3 + min(2, max(0, first - wilds))) +
      lookup.weigh(T.COVER + phase * 13 + countBits(covered)) +
      lookup.weigh(T.WILD_COVER + phase * 13 + countBits(wildCovered)) +
      lookup.weigh(T.STUCK + (phase * 6 + countBits(hand.numbers & ~covered)) * 3 + min(2, wilds)) +
      lookup.weigh(T.LAST_CARDS + (phase * 4 + min(4, size) - 1) * 4 + gaps) +
      lookup.weigh(T.SIZES + (min(6, size) - 1) * 6 + min(6, table.rival.stockSize) - 1) +
      this.wariness *
        lookup.weigh(T.RACE + ((phase * 4 + gaps) * 4 + threat.gaps) * 2 + (threat.distance < nearest ? 1 : 0))
    );
  }

  private goal(phase: T.Phase): number {
    return phase === T.TURNING ? WILD : this.aim;
  }

  private hand(places: number, phase: T.Phase): Hand {
    const key = places * 3 + phase;
    return this.hands[key] ?? this.newHand(key, places, phase);
  }

  private newHand(key: number, places: number, phase: T.Phase): Hand {
    const cards = this.table.hand.filter((_, place) => places & (1 << place));
    const hand = weighHand(this.lookup, cards, this.goal(phase), phase);
    this.hands[key] = hand;
    return hand;
  }

  /** The partner's four discard piles after a line, as one. */
  private partnersWeighedPiles(line: Line, phase: T.Phase): WeighedPile {
    const key = line.theirs * 2 + (phase === T.TURNING ? 1 : 0);
    let weighedPile = this.borrowed.get(key);
    if (!weighedPile) {
      weighedPile = combinePiles([4, 5, 6, 7].map((pile) => this.weighedPile(line, pile, 0, phase)));
      this.borrowed.set(key, weighedPile);
    }
    return weighedPile;
  }

  /** A discard pile after a line, with `card` laid on it unless that is 0. */
  private weighedPile(line: Line, pile: number, card: number, phase: T.Phase): WeighedPile {
    const height = heightOf(line, pile);
    const key = ((height * 14 + card) * this.table.discards.length + pile) * 2 + (phase === T.TURNING ? 1 : 0);
    let weighedPile = this.weighedPiles[key];
    if (!weighedPile) {
      const cards = this.table.discards[pile].slice(0, height);
      if (card > 0) cards.push(card);
      weighedPile = weighPile(this.lookup, cards, this.goal(phase));
      this.weighedPiles[key] = weighedPile;
    }
    return weighedPile;
  }
}
