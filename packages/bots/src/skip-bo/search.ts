import type { Budget } from '../core/budget.ts';
import type { Chance } from '../core/chance.ts';
import { Judge } from './judge.ts';
import type { Skill } from './levels.ts';
import { cardAt, draws, emptyLine, extensions, keyOf, type Line, STOCK } from './line.ts';
import { PILES, type Table } from './table.ts';

/** What follows the builds of a plan. After `stock` and `draw` a hidden card is turned up, and the turn goes on. */
export type Ending =
  | { readonly type: 'stock' | 'draw' | 'end' }
  | { readonly type: 'discard'; readonly card: number; readonly pile: number };

/** A plan, before it is put into the engine's moves. */
export interface Choice {
  readonly line: Line;
  readonly ending: Ending;
}

const WIDTHS = [12, 100, 800, 4000];

/**
 * Tries every line of builds up to the next hidden card, one card longer each time. Where there are too many, it
 * follows the most promising, and then starts again with room for more.
 */
export class Search {
  private readonly table: Table;
  private readonly skill: Skill;
  private readonly budget: Budget;
  private readonly chance: Chance;
  private readonly judge: Judge;
  private best: Choice;
  private bestValue = -Infinity;

  constructor(table: Table, skill: Skill, budget: Budget, chance: Chance) {
    this.table = table;
    this.skill = skill;
    this.budget = budget;
    this.chance = chance;
    this.judge = new Judge(table, skill);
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

  /** Returns whether a wider sweep could find more. */
  private *sweep(start: Line, width: number): Generator<void, boolean, void> {
    const { table, budget, judge } = this;
    let narrowed = false;
    let lines = [start];
    for (let length = 0; length < this.skill.sight && lines.length > 0; length++) {
      const seen = new Set<number>();
      const longer: Line[] = [];
      for (const line of lines) {
        if (budget.shouldPause()) yield;
        // Single builds are always tried: one of them may be the only legal move.
        if (length > 0 && budget.isSpent()) return false;
        for (const next of extensions(table, line)) {
          budget.spend(1);
          const key = keyOf(table, next) * 2 + Number(next.source === STOCK);
          if (seen.has(key)) continue;
          seen.add(key);
          const luck = key % 0x7fffffff;
          if (next.source === STOCK) this.offer(judge.afterStock(next), luck, next, { type: 'stock' });
          else if (draws(table, next)) this.offer(judge.afterDraw(next), luck, next, { type: 'draw' });
          else {
            this.weighEndings(next, luck);
            next.promise = judge.holding(next, -1, -1, 2);
            longer.push(next);
          }
        }
      }
      narrowed ||= longer.length > width;
      lines = longer.length > width ? longer.sort((a, b) => b.promise - a.promise).slice(0, width) : longer;
    }
    return narrowed;
  }

  /** Weighs each way to end the turn after a line. */
  private weighEndings(line: Line, luck: number) {
    const { table, judge } = this;
    const danger = judge.danger(line);
    if (table.played + line.length > 0 && (line.hand === 0 || !table.mustDiscard)) {
      this.offer(judge.holding(line, -1, -1, 1) - danger, luck, line, { type: 'end' });
    }
    for (let place = 0; place < table.hand.length; place++) {
      const card = cardAt(table, line, place);
      if (card === 0) continue;
      this.budget.spend(PILES);
      for (let pile = 0; pile < PILES; pile++) {
        const value = judge.holding(line, place, pile, 1) - danger;
        this.offer(value, luck ^ ((card * PILES + pile) << 24), line, { type: 'discard', card, pile });
      }
    }
  }

  private offer(value: number, luck: number, line: Line, ending: Ending) {
    if (value + this.skill.blur <= this.bestValue) return;
    const blurred = value + this.skill.blur * this.chance(luck);
    if (blurred <= this.bestValue) return;
    this.bestValue = blurred;
    this.best = { line, ending };
  }
}
