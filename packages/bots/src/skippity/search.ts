import type { Budget } from '../core/budget.ts';
import type { Chance } from '../core/chance.ts';
import type { Board } from './board.ts';
import { Judge } from './judge.ts';
import type { Skill } from './levels.ts';
import { type Turn, Turns } from './turns.ts';

/** The hops followed for each skipper in turns after the first. */
const LATER_REACH = 64;
const MEMORY = 1 << 16;
const byRank = (a: { rank: number }, b: { rank: number }) => b.rank - a.rank;

/** A way to play the turn. `null` ends a chain where it stands. */
interface Option {
  readonly turn: Turn | null;
  rank: number;
}

/** The chosen turn. Its value is `exact` if every way that the game can go on was searched to the end. */
export interface Choice {
  readonly turn: Turn | null;
  readonly value: number;
  readonly exact: boolean;
}

/** Alpha-beta over whole turns, one turn deeper each time. */
export class Search {
  private readonly board: Board;
  private readonly seat: number;
  private readonly skill: Skill;
  private readonly budget: Budget;
  private readonly judge: Judge;
  private readonly turns: Turns;
  /** By a table's hash, the hash after its best turn. It only orders turns, so a collision does no harm. */
  private readonly favourites = new Int32Array(MEMORY);
  /** By depth, the last hop of the turn that was best there most recently. */
  private readonly killers: number[] = [];
  /** Whether this round of the search has had to judge an unfinished game. */
  private guessed = false;

  constructor(board: Board, seat: number, skill: Skill, budget: Budget) {
    this.board = board;
    this.seat = seat;
    this.skill = skill;
    this.budget = budget;
    this.judge = new Judge(board);
    this.turns = new Turns(board, this.judge, budget);
  }

  /** Chooses among the turns of these skippers. */
  *choose(hoppers: readonly number[], mayStop: boolean, chance: Chance): Generator<void, Choice, void> {
    const { board, seat, skill, budget, turns } = this;
    const options = yield* this.options(hoppers, mayStop);
    let choice: Choice = { turn: options[0].turn, value: 0, exact: false };
    for (let depth = 1; depth <= skill.depth; depth++) {
      let best = -Infinity;
      this.guessed = false;
      for (const option of options) {
        if (budget.shouldPause()) yield;
        if (budget.isSpent()) return choice;
        turns.play(seat, option.turn);
        const blur = skill.blur * chance(board.hash);
        const next = this.after(seat);
        const value = depth === 1 ? this.glance(next) : yield* this.value(next, depth - 1, best - blur, Infinity);
        turns.undo(seat, option.turn);
        if (depth > 1 && budget.isSpent()) return choice;
        // The last round's best goes first, so any turn that beats it is sound even if this round is cut short.
        const better = value > best - blur;
        if (better) {
          best = value + blur;
          choice = { turn: option.turn, value, exact: false };
        }
        // Turns that led in a deeper round go ahead of all others; the rest have only bounds, and keep their order.
        if (better || depth === 1) option.rank = value + blur + (depth - 1) * 1e4;
      }
      if (!this.guessed) return { ...choice, exact: turns.cuts === 0 };
      if (options.length === 1) break;
      options.sort(byRank);
    }
    return choice;
  }

  private *options(hoppers: readonly number[], mayStop: boolean): Generator<void, Option[], void> {
    const turns: Turn[] = [];
    for (const from of hoppers) {
      // Even with no time left there must be a turn to play, and one chain is quickly followed.
      const hurried = this.budget.isSpent();
      if (hurried && turns.length > 0) break;
      this.turns.list(this.seat, from, Math.min(this.skill.reach, hurried ? LATER_REACH : Infinity), turns);
      if (this.budget.shouldPause()) yield;
    }
    const options: Option[] = turns.sort(byRank).map((turn) => ({ turn, rank: 0 }));
    return mayStop ? [...options, { turn: null, rank: 0 }] : options;
  }

  private after(mover: number): number {
    return (mover + 1) % this.board.players;
  }

  /** The value of the table, allowing for the best that the mover could take next. */
  private glance(mover: number): number {
    const { judge, skill } = this;
    const hoppers = this.board.hoppers();
    this.budget.spend(2);
    if (hoppers.length === 0) return judge.result(this.seat, skill.stakes);
    this.guessed = true;
    const now = judge.worth(mover);
    let best = now;
    for (const from of hoppers) best = Math.max(best, this.turns.bestWorth(mover, from, LATER_REACH));
    return judge.lead(this.seat, mover, skill.caution * (best - now));
  }

  /** The value of the table for our seat. It means nothing if the budget ran out on the way. */
  private *value(mover: number, depth: number, floor: number, ceiling: number): Generator<void, number, void> {
    const { board, budget, turns } = this;
    const list: Turn[] = [];
    for (const from of board.hoppers()) turns.list(mover, from, LATER_REACH, list);
    budget.spend(2 + list.length);
    if (list.length === 0) return this.judge.result(this.seat, this.skill.stakes);

    const slot = board.hash & (MEMORY - 1);
    for (const turn of list) {
      if (turn.hash === this.favourites[slot]) turn.rank += 100;
      else if (turn.from * 64 + turn.step === this.killers[depth]) turn.rank += 0.3;
    }
    list.sort(byRank);

    const ours = mover === this.seat;
    const next = this.after(mover);
    let [low, high] = [floor, ceiling];
    for (const turn of list) {
      if (budget.shouldPause()) yield;
      if (budget.isSpent()) break;
      turns.play(mover, turn);
      const value = depth === 1 ? this.glance(next) : yield* this.value(next, depth - 1, low, high);
      turns.undo(mover, turn);
      if (ours ? value <= low : value >= high) continue;
      if (ours) low = value;
      else high = value;
      this.favourites[slot] = turn.hash;
      this.killers[depth] = turn.from * 64 + turn.step;
      if (low >= high) break;
    }
    return ours ? low : high;
  }
}
