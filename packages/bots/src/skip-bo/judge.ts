import type { Skill } from './levels.ts';
import { buildValue, heightOf, type Line, topOf } from './line.ts';
import { countBits, routes, threatOn, threatsFrom } from './routes.ts';
import { PILES, type Table, TOP, WILD } from './table.ts';

const WIN = 1e6;
const STOCK_CARD = 170;
const NEW_HAND = 35;
/** A card kept in the hand is one card less to draw. */
const HELD = 7;
/** Each different number within reach makes a run likelier. */
const VARIETY = 4;
/** A card that could as well be built after the stock card is turned is better kept until then. */
const HASTE = 9;
/** Being near the stock card, by how many numbers are missing. */
const NEARNESS = [50, 30, 18, 10, 5, 2, 1, 0, 0, 0, 0, 0];
/** Past this many builds in a turn the bot draws no more hands, so that every turn ends. */
const LONGEST_TURN = 120;
const FUTILE = -1e4;

/** What it costs to lay one card on another in a discard pile. Runs downwards and twins come off in order. */
function clutter(below: number, card: number): number {
  if (below === 0) return 1;
  if (below === WILD) return card === WILD ? 1 : 30;
  if (card === WILD) return 4;
  if (card === below) return 0.5;
  if (card === below - 1) return 0;
  return card < below ? 3 + 0.5 * (below - card) : 8 + 0.2 * (card - below);
}

/** Values the ways that a plan can end, in points. */
export class Judge {
  private readonly table: Table;
  private readonly skill: Skill;
  /** For each discard pile and height, the cost of the cards up to there. */
  private readonly costs: number[][];
  /** For each value of a building pile, the routes to our stock card, with a bit for each number. */
  private readonly needs: number[][];
  private readonly rivals: { readonly threats: number[]; readonly weight: number }[];
  /** The cost of any card in a discard pile. It rises as the draw pile runs low, so that nobody hoards. */
  private readonly rent: number;

  constructor(table: Table, skill: Skill) {
    this.table = table;
    this.skill = skill;
    this.rent = 0.5 + Math.max(0, 25 - table.supply) / 3;
    this.costs = table.discards.map((pile) => {
      const costs = [0];
      for (const [i, card] of pile.entries()) costs.push(costs[i] + this.layingCost(i === 0 ? 0 : pile[i - 1], card));
      return costs;
    });
    this.needs = Array.from({ length: TOP }, (_, value) =>
      routes(table, value, table.stockTop).map((run) => run.reduce((bits, number) => bits | (1 << number), 0)),
    );
    // The piles will have changed before the third rival plays.
    this.rivals = table.rivals.slice(0, 2).map((rival, later) => ({
      threats: threatsFrom(table, rival),
      weight: (skill.wariness * (1 + 3 / rival.stockSize ** 2)) / Math.sqrt(table.rivals.length) / (1 + 2 * later),
    }));
  }

  /** The line ends with the stock card. */
  afterStock(line: Line): number {
    if (this.table.stockSize === 1) return WIN - line.length;
    let next = 0;
    let shown = 0;
    for (let pile = 0; pile < PILES; pile++) {
      const value = buildValue(line.builds, pile);
      // A free slot is one more stock card, whatever that turns out to be.
      if (value === 0 && this.table.opensAny) next += 100;
      else if (!(shown & (1 << value))) next += this.table.opensAny ? 6 + 0.3 * value ** 2 : 6;
      shown |= 1 << value;
    }
    const danger = this.table.opensAny ? 0 : 0.4 * this.danger(line);
    const newHand = line.hand === 0 ? NEW_HAND : 0;
    const haste = (HASTE + this.skill.eagerness) * line.length;
    return STOCK_CARD + next + newHand + this.holding(line, -1, -1, 0) - danger - haste;
  }

  /** The line empties the hand, and a new one is drawn. */
  afterDraw(line: Line): number {
    const { supply, builds, played } = this.table;
    const fresh = builds.reduce((sum, { size }, pile) => sum + (line.finished & (1 << pile) ? size : 0), supply);
    // Drawing back the very cards just built, as with a lone 12, could go on for ever.
    if (fresh === 0 || played + line.length > LONGEST_TURN) return FUTILE;
    return (NEW_HAND * Math.min(fresh, 5)) / 5 + this.holding(line, -1, -1, 1) - 0.8 * this.danger(line);
  }

  /** What the building piles offer to the next players. */
  danger(line: Line): number {
    let sum = 0;
    for (const { threats, weight } of this.rivals) sum += weight * threatOn(this.table, threats, line.builds);
    return sum;
  }

  /**
   * The worth of our own cards, once the one at `place` in the hand is discarded on `target` (both -1 for none).
   * `aim` says how much it matters to be near the stock card.
   */
  holding(line: Line, place: number, target: number, aim: number): number {
    const { table, skill } = this;
    let worth = skill.eagerness * line.length;
    let numbers = 0;
    let wilds = 0;
    for (let i = 0; i < table.hand.length; i++) {
      if (i === place || !(line.hand & (1 << i))) continue;
      worth -= HELD;
      if (table.hand[i] === WILD) wilds++;
      else numbers |= 1 << table.hand[i];
    }
    worth += wilds * skill.wild;
    for (let pile = 0; pile < PILES; pile++) {
      let top = topOf(table, line, pile);
      let under = heightOf(line, pile) - 2;
      worth -= this.costs[pile][under + 2];
      if (pile === target) {
        // A parked wild frees a place in the hand, but it ties up a discard pile.
        worth -= this.layingCost(top, table.hand[place]) + (table.hand[place] === WILD ? 2 * HELD : 0);
        top = table.hand[place];
        under++;
      }
      if (top === WILD) wilds++;
      else if (top > 0) numbers |= 1 << top;
      // A run downwards comes off card by card, so all of it is within reach.
      while (under >= 0 && top < TOP && table.discards[pile][under--] === top + 1) numbers |= 1 << ++top;
    }
    worth += VARIETY * countBits(numbers);
    return aim === 0 ? worth : worth + aim * this.nearness(line.builds, numbers, wilds);
  }

  private nearness(builds: number, numbers: number, wilds: number): number {
    let fewest = TOP - 1;
    for (let pile = 0; pile < PILES; pile++) {
      for (const need of this.needs[buildValue(builds, pile)]) fewest = Math.min(fewest, countBits(need & ~numbers));
    }
    return (NEARNESS[fewest] + NEARNESS[Math.max(0, fewest - wilds)]) / 2;
  }

  private layingCost(below: number, card: number): number {
    const mess = clutter(below, card) * (below === WILD ? 1 : this.skill.tidiness);
    return this.rent + mess - (card === WILD ? 0.8 * this.skill.wild : 0);
  }
}
