import type { Budget } from '../core/budget.ts';
import { type Board, EMPTY, lowestSquare, STEPS } from './board.ts';
import type { Evaluator } from './evaluator.ts';

/** One hop of a chosen turn. */
export interface Hop {
  readonly from: number;
  readonly step: number;
  readonly taken: number;
}

/** The turn with no hop, which ends a chain where it stands. */
export const STOP = -1;
const ROOM = 1 << 14;
/** How far the chains that start with one hop are followed, in turns after the first. */
const LATER_REACH = 48;

/**
 * A stack of whole turns. A turn is a place in it, which holds the last hop and the place of the hops before. A caller
 * notes `top`, lists turns above it, and puts it back. A skipper can have millions of chains, so walks are cut off.
 */
export class Turns {
  top = 0;
  /** How many walks have been cut off. */
  cuts = 0;
  /** The summed prices of each turn's captures. */
  readonly gain = new Float64Array(ROOM);
  /** How promising each turn is: at first its gain, and then the caller's to change. */
  readonly rank = new Float64Array(ROOM);
  readonly before = new Int16Array(ROOM);
  /** The last hop, as 4 × the square that it leaves + its place in `STEPS`. */
  readonly hop = new Int16Array(ROOM);
  private readonly taken = new Int8Array(ROOM);
  private readonly board: Board;
  private readonly prices: Float64Array;
  private readonly budget: Budget;
  private limit = 0;

  constructor(board: Board, evaluator: Evaluator, budget: Budget) {
    this.board = board;
    this.prices = evaluator.prices;
    this.budget = budget;
  }

  /** Lists one skipper's turns, up to `reach` for each way that it can start. */
  listFrom(seat: number, from: number, reach: number) {
    const first = this.top;
    for (let way = 0; way < 4; way++) {
      if (!this.board.canHop(from, STEPS[way])) continue;
      // Half of the stack is kept for the turns that follow.
      this.start(seat, from, way, Math.min(this.top + reach, ROOM / 2));
    }
    this.budget.spend(this.top - first);
  }

  /** Lists the turns whose first hop lands on one of these squares: the board's `landings` or its `links`. */
  listOnto(seat: number, squares: Int32Array) {
    const { cells, links } = this.board;
    const first = this.top;
    for (let rank = 1; rank <= 10; rank++) {
      for (let bits = squares[rank]; bits !== 0; bits &= bits - 1) {
        const to = lowestSquare(rank, bits);
        const goesOn = (links[rank] & bits & -bits) !== 0;
        for (let way = 0; way < 4; way++) {
          const step = STEPS[way];
          const taken = cells[to - step];
          if (taken < 0 || cells[to - 2 * step] < 0) continue;
          if (goesOn || this.top === ROOM) this.start(seat, to - 2 * step, way, Math.min(this.top + LATER_REACH, ROOM));
          else this.push(STOP, 4 * (to - 2 * step) + way, taken, this.prices[5 * seat + taken]);
        }
      }
    }
    this.budget.spend(4 + this.top - first);
  }

  /** Takes the highest-ranked turn from `first` on that has not been taken yet, or `STOP` if none is left. */
  takeBest(first: number): number {
    const { rank, top } = this;
    let best = STOP;
    let highest = -Infinity;
    for (let turn = first; turn < top; turn++) {
      if (rank[turn] <= highest) continue;
      highest = rank[turn];
      best = turn;
    }
    if (best !== STOP) rank[best] = -Infinity;
    return best;
  }

  /** The most that a seat could gain by its turn, or only by a turn that starts a chain, at the prices last set. */
  bestGain(seat: number, chainsOnly: boolean): number {
    const { board, gain, top } = this;
    if (board.survey() < 2 && chainsOnly) return 0;
    this.listOnto(seat, chainsOnly ? board.links : board.landings);
    let best = 0;
    for (let turn = top; turn < this.top; turn++) if (gain[turn] > best) best = gain[turn];
    this.top = top;
    return best;
  }

  play(seat: number, turn: number) {
    if (turn === STOP) return;
    if (this.before[turn] !== STOP) this.play(seat, this.before[turn]);
    this.board.hop(seat, this.hop[turn] >> 2, STEPS[this.hop[turn] & 3]);
  }

  undo(seat: number, turn: number) {
    for (let at = turn; at !== STOP; at = this.before[at]) {
      this.board.unhop(seat, this.hop[at] >> 2, STEPS[this.hop[at] & 3], this.taken[at]);
    }
  }

  hopsOf(turn: number): Hop[] {
    if (turn === STOP) return [];
    const last = { from: this.hop[turn] >> 2, step: STEPS[this.hop[turn] & 3], taken: this.taken[turn] };
    return [...this.hopsOf(this.before[turn]), last];
  }

  private start(seat: number, from: number, way: number, limit: number) {
    const { cells } = this.board;
    const hopper = cells[from];
    this.limit = limit;
    // A walk only clears squares: the skipper is lifted off, since a chain may pass through the square that it left.
    cells[from] = EMPTY;
    this.walk(seat, from, way, STOP);
    cells[from] = hopper;
  }

  private walk(seat: number, from: number, way: number, before: number) {
    if (this.top >= this.limit) {
      this.cuts++;
      return;
    }
    const { board } = this;
    const over = from + STEPS[way];
    const to = over + STEPS[way];
    const taken = board.cells[over];
    const turn = this.top;
    this.push(before, 4 * from + way, taken, (before === STOP ? 0 : this.gain[before]) + this.prices[5 * seat + taken]);
    board.cells[over] = EMPTY;
    for (let next = 0; next < 4; next++) if (board.canHop(to, STEPS[next])) this.walk(seat, to, next, turn);
    board.cells[over] = taken;
  }

  private push(before: number, hop: number, taken: number, gain: number) {
    const turn = this.top++;
    this.before[turn] = before;
    this.hop[turn] = hop;
    this.taken[turn] = taken;
    this.gain[turn] = gain;
    this.rank[turn] = gain;
  }
}
