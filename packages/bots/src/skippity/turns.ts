import type { Budget } from '../core/budget.ts';
import { type Board, STEPS } from './board.ts';
import type { Judge } from './judge.ts';

/** A whole turn, as its last hop and the hops before. */
export interface Turn {
  readonly before: Turn | null;
  readonly from: number;
  readonly step: number;
  readonly taken: number;
  /** The board's hash after the turn. */
  readonly hash: number;
  /** How promising the turn is. At first, the mover's worth after it. */
  rank: number;
}

export const hopsOf = (turn: Turn | null): Turn[] => (turn ? [...hopsOf(turn.before), turn] : []);

/** Walks the chains of a board. A skipper can have millions, so each walk is cut off after `reach` hops. */
export class Turns {
  private readonly board: Board;
  private readonly judge: Judge;
  private readonly budget: Budget;
  private hopsLeft = 0;
  /** How many walks have been cut off. */
  cuts = 0;

  constructor(board: Board, judge: Judge, budget: Budget) {
    this.board = board;
    this.judge = judge;
    this.budget = budget;
  }

  /** Adds one skipper's turns to a list. Chains that leave the same table count once. */
  list(seat: number, from: number, reach: number, turns: Turn[]) {
    this.hopsLeft = reach;
    this.extend(seat, from, null, turns, turns.length);
    this.budget.spend(reach - this.hopsLeft);
  }

  /** The most that the seat can be worth after a turn with one skipper. */
  bestWorth(seat: number, from: number, reach: number): number {
    this.hopsLeft = reach;
    const worth = this.climb(seat, from);
    this.budget.spend(reach - this.hopsLeft);
    return worth;
  }

  play(seat: number, turn: Turn | null) {
    if (!turn) return;
    this.play(seat, turn.before);
    this.board.hop(seat, turn.from, turn.step);
  }

  undo(seat: number, turn: Turn | null) {
    for (let hop = turn; hop; hop = hop.before) this.board.unhop(seat, hop.from, hop.step, hop.taken);
  }

  private extend(seat: number, from: number, before: Turn | null, turns: Turn[], first: number) {
    const { board } = this;
    for (let way = 0; way < 4; way++) {
      const step = STEPS[way];
      if (!board.canHop(from, step)) continue;
      if (this.hopsLeft === 0) {
        this.cuts++;
        return;
      }
      this.hopsLeft--;
      const taken = board.hop(seat, from, step);
      let twin = turns.length - 1;
      while (twin >= first && turns[twin].hash !== board.hash) twin--;
      if (twin < first) {
        const turn = { before, from, step, taken, hash: board.hash, rank: this.judge.worth(seat) };
        turns.push(turn);
        this.extend(seat, from + 2 * step, turn, turns, first);
      }
      board.unhop(seat, from, step, taken);
    }
  }

  private climb(seat: number, from: number): number {
    const { board } = this;
    let best = -Infinity;
    for (let way = 0; way < 4 && this.hopsLeft > 0; way++) {
      const step = STEPS[way];
      if (!board.canHop(from, step)) continue;
      this.hopsLeft--;
      const taken = board.hop(seat, from, step);
      best = Math.max(best, this.climb(seat, from + 2 * step));
      board.unhop(seat, from, step, taken);
    }
    // Each capture adds worth, so only the ends of chains need judging.
    return best === -Infinity ? this.judge.worth(seat) : best;
  }
}
