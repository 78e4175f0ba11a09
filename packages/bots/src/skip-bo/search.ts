import type { Budget } from '../core/budget.ts';
import type { KeyedRandom } from '../core/random.ts';
import { Evaluator } from './evaluator.ts';
import {
  borrowed,
  cardAt,
  draws,
  emptyLine,
  endsWithDiscard,
  endsWithStock,
  extensions,
  keyOf,
  type Line,
  restarts,
  showing,
} from './line.ts';
import { PILES, type SearchView, TOP } from './search-view.ts';
import { SeenTables } from './seen-tables.ts';
import type { SkillProfile } from './skill-profiles.ts';
import { DRAWING, RESTING, TURNING } from './terms.ts';
import type { WeightLookup } from './weight-lookup.ts';

/** What follows the builds of a plan. After `stock`, `draw` and `restart` a hidden card is turned up, and the turn goes on. */
type Ending =
  | { readonly type: 'stock' | 'draw' | 'restart' | 'end' }
  | { readonly type: 'discard'; readonly card: number; readonly pile: number };

/** A plan, before it is put into the engine's moves. */
export interface Choice {
  readonly line: Line;
  readonly ending: Ending;
}

const WIDTHS = [12, 100, 800, 4000];
/** How much better one discard may suit the building piles than another. */
const DOUBT = 200;
const WIN = 1e6;
/** A little over its worth: putting off a stock card rarely gains much, and looks foolish. */
const STOCK_CARD = 1250;
const PLAYING_ON = 150;
/** The same after a restart. It is far more, since that table is judged as if the turn ended there, with no discard. */
const RESTARTING = 700;
/** The cost of each card built, so that none is built for nothing. */
const FUSS = 4;
/** The same on the way to the stock card. */
const HASTE = 15;
/** To a bot that likes building, the stock card is as good as this many others. */
const LURE = 5;
/** Past this many builds in a turn the bot draws no more hands, so that every turn ends. */
const LONGEST_TURN = 120;

/**
 * Tries every line of builds up to the next hidden card, one card longer each time. Where there are too many, it
 * follows the most promising, and then starts again with room for more.
 */
export class Search {
  private readonly table: SearchView;
  private readonly profile: SkillProfile;
  private readonly budget: Budget;
  private readonly random: KeyedRandom;
  private readonly evaluator: Evaluator;
  /** The gain from building any card when the draw pile runs low, so that nobody hoards. */
  private readonly rent: number;
  private readonly neatness: number[] = new Array(5 * PILES).fill(0);
  private best: Choice;
  private bestValue = -Infinity;

  constructor(table: SearchView, profile: SkillProfile, lookup: WeightLookup, budget: Budget, random: KeyedRandom) {
    this.table = table;
    this.profile = profile;
    this.budget = budget;
    this.random = random;
    this.evaluator = new Evaluator(table, lookup, profile);
    this.rent = 4 * Math.max(0, 20 - table.supply);
    // A pass, which stands only if no card can move.
    this.best = { line: emptyLine(table), ending: { type: 'end' } };
  }

  *choose(): Generator<void, Choice, void> {
    const start = emptyLine(this.table);
    this.weighEndings(start, 0);
    for (const width of WIDTHS) {
      const narrowed = yield* this.sweep(start, width);
      if (!narrowed) break;
    }
    return this.best;
  }

  /** What a plan is worth, with no blur. A win counts as a few stock cards, so that it can be set beside other gains. */
  worthOf({ line, ending }: Choice): number {
    if (ending.type === 'stock') return Math.min(this.afterStock(line), 5 * STOCK_CARD);
    if (ending.type === 'draw') return Math.max(this.afterDraw(line), this.evaluator.worth(line, RESTING));
    if (ending.type === 'restart') return this.afterRestart(line);
    if (ending.type !== 'discard') return this.evaluator.worth(line, RESTING) + this.effort(line);
    const place = this.table.hand.findIndex((_, i) => cardAt(this.table, line, i) === ending.card);
    return this.evaluator.worth(line, RESTING, place, ending.pile) + this.effort(line);
  }

  /** Returns whether a wider sweep could find more. */
  private *sweep(start: Line, width: number): Generator<void, boolean, void> {
    const { table, budget } = this;
    let narrowed = false;
    let lines = [start];
    for (let length = 0; lines.length > 0; length++) {
      const seen = new SeenTables();
      const longer: Line[] = [];
      for (const line of lines) {
        if (budget.shouldPause()) yield;
        // Single builds are always tried: one of them may be the only legal move.
        if (length > 0 && budget.isSpent()) return false;
        for (const next of extensions(table, line)) {
          budget.spend(1);
          // However short its sight, nobody overlooks a stock card that fits.
          if (this.strain(next) > this.profile.sight && !endsWithStock(next)) continue;
          if (this.forgets(next)) continue;
          const key = keyOf(table, next) * 2 + Number(endsWithStock(next));
          if (!seen.isNew(next, key)) continue;
          const luck = (key % 0x7fffffff) ^ next.theirs;
          if (endsWithStock(next)) {
            if (this.beats(this.afterStock(next), luck)) this.best = { line: next, ending: { type: 'stock' } };
          } else if (draws(table, next)) {
            if (this.beats(this.afterDraw(next), luck)) this.best = { line: next, ending: { type: 'draw' } };
          } else if (restarts(table, next)) {
            if (this.beats(this.afterRestart(next), luck)) this.best = { line: next, ending: { type: 'restart' } };
          } else {
            this.weighEndings(next, luck);
            longer.push(next);
          }
        }
      }
      narrowed ||= longer.length > width;
      lines = longer.length > width ? yield* this.mostPromising(longer, width) : longer;
    }
    return narrowed;
  }

  /** Whether the last card comes from a discard pile that it forgets. With no hand, or a win near, it looks at all. */
  private forgets(line: Line): boolean {
    const { profile, table } = this;
    if (profile.lapses === 0 || table.hand.length === 0 || table.stockSize === 1) return false;
    return endsWithDiscard(line) && this.random(-line.source) < profile.lapses;
  }

  /** How far ahead a level must see to find a line. Without teamwork, a card from across the table counts twice. */
  private strain(line: Line): number {
    return this.profile.teamwork > 0 || !this.table.paired ? line.length : line.length + borrowed(line);
  }

  private *mostPromising(lines: Line[], width: number): Generator<void, Line[], void> {
    for (const line of lines) {
      if (this.budget.shouldPause()) yield;
      if (this.budget.isSpent()) return [];
      this.budget.spend(4);
      // The turn goes on, so the piles are judged as the mover's to use, for this stock card and for the next.
      line.promise = this.evaluator.worth(line, DRAWING) + this.evaluator.worth(line, TURNING);
    }
    return lines.sort((a, b) => b.promise - a.promise).slice(0, width);
  }

  /** A card that could as well be built after the stock card is turned is better kept until then. */
  private afterStock(line: Line): number {
    const worth = this.table.stockSize === 1 ? WIN : STOCK_CARD + this.evaluator.worth(line, TURNING);
    return worth + (this.profile.eagerness + this.rent) * LURE - HASTE * line.length;
  }

  /** The mean over the numbers that the slot may show next. */
  private afterRestart(line: Line): number {
    if (this.table.played + line.length > LONGEST_TURN) return -WIN;
    this.budget.spend(TOP);
    let sum = 0;
    for (let value = 0; value < TOP; value++) sum += this.evaluator.worth(showing(line, line.pile, value), RESTING);
    return sum / TOP + RESTARTING + this.effort(line);
  }

  private afterDraw(line: Line): number {
    const { supply, builds, played } = this.table;
    const fresh = builds.reduce((sum, { size }, pile) => sum + (line.finished & (1 << pile) ? size : 0), supply);
    // Drawing back the very cards just built, as with a lone 12, could go on for ever.
    if (fresh === 0 || played + line.length > LONGEST_TURN) return -WIN;
    // The weights can misjudge a rare table, but playing on with new cards is never worse than stopping there.
    return (
      Math.max(this.evaluator.worth(line, DRAWING), this.evaluator.worth(line, RESTING) + PLAYING_ON) +
      this.effort(line)
    );
  }

  /** What a line is worth for the mere building of its cards. */
  private effort(line: Line): number {
    return (this.profile.eagerness + this.rent - FUSS) * line.length;
  }

  /** Weighs each way to end the turn after a line. */
  private weighEndings(line: Line, luck: number) {
    const { table, evaluator } = this;
    this.budget.spend(8);
    if (table.played + line.length > 0 && (line.hand === 0 || !table.mustDiscard)) {
      if (this.beats(evaluator.worth(line, RESTING) + this.effort(line), luck))
        this.best = { line, ending: { type: 'end' } };
    }
    // The discard that looks best by itself comes first, and most of the others are then plainly not worth a look.
    let tidiest = -Infinity;
    let first = -1;
    for (let place = 0; place < table.hand.length; place++) {
      if (cardAt(table, line, place) === 0) continue;
      for (let pile = 0; pile < PILES; pile++) {
        const neatness = evaluator.neatness(line, place, pile);
        this.neatness[place * PILES + pile] = neatness;
        if (neatness <= tidiest) continue;
        tidiest = neatness;
        first = place * PILES + pile;
      }
    }
    if (first < 0) return;
    const rest = this.weighDiscard(line, luck, first) - tidiest + DOUBT + this.profile.blur;
    for (let place = 0; place < table.hand.length; place++) {
      if (cardAt(table, line, place) === 0) continue;
      for (let discard = place * PILES; discard < (place + 1) * PILES; discard++) {
        if (discard !== first && rest + this.neatness[discard] > this.bestValue) this.weighDiscard(line, luck, discard);
      }
    }
  }

  private weighDiscard(line: Line, luck: number, discard: number): number {
    const pile = discard % PILES;
    const place = (discard - pile) / PILES;
    const value = this.evaluator.worth(line, RESTING, place, pile) + this.effort(line);
    this.budget.spend(2);
    if (this.beats(value, luck ^ (discard << 24))) {
      this.best = { line, ending: { type: 'discard', card: this.table.hand[place], pile } };
    }
    return value;
  }

  /** Whether a value, as this level sees it, is the best so far. If so, it becomes the one to beat. */
  private beats(value: number, luck: number): boolean {
    if (value + this.profile.blur <= this.bestValue) return false;
    const blurred = value + this.profile.blur * this.random(luck);
    if (blurred <= this.bestValue) return false;
    this.bestValue = blurred;
    return true;
  }
}
