import { type Board, OPEN } from './board.ts';
import type { Weights } from './weights.ts';

/** About what part of the squares still hold a skipper when a game ends. */
const STRANDED = 0.18;

// Rounded, because browsers differ in the last bit of these, which can turn a deep search.
export const exp = (power: number) => Math.fround(Math.exp(power));
const log = (number: number) => Math.fround(Math.log(number));

/**
 * Values tables in sets. A seat's sets are its scarcest colour, so its worth is a soft minimum of the stacks that it
 * can expect to end with: soft while much is left to capture, and nearly exact at the end. What it expects of a colour
 * is a share of those still exposed, so capturing one, or hopping it into a corner, also denies it to the others.
 */
export class Evaluator {
  /** About how many more skippers will be captured in this game. */
  readonly toCome: number;
  /** About what one capture adds to a lead. */
  readonly capture: number;
  /** Roughly what a capture gains, at 5 × seat + colour. Set by `price`. */
  readonly prices: Float64Array;
  private readonly board: Board;
  private readonly softness: number;
  private readonly spare: number;
  /** The part of the exposed skippers that each seat can expect. */
  private readonly share: number;
  /** A colour's term in the soft minimum is the product of these, by the height of the stack and by the supply. */
  private readonly held = new Float64Array(21);
  private readonly expected = new Float64Array(20 * OPEN + 1);
  /** The part of its term that a colour loses when the seat captures one. */
  private readonly relief: number;

  /** Evaluators may share their `prices`, so that each seat's turns can be listed by other weights. `start` is the table that sets the scale. */
  constructor(board: Board, weights: Weights, prices: Float64Array = new Float64Array(4 * 5), start = board) {
    this.board = board;
    this.prices = prices;
    const left = start.cells.filter((cell) => cell >= 0).length;
    const exposed = start.supply.reduce((a, b) => a + b) / OPEN;
    this.toCome = Math.max(left - Math.round(STRANDED * board.size ** 2), start.hoppers().length / 2);
    const each = this.toCome / board.players;
    this.softness = weights.softness[0] + weights.softness[1] * Math.sqrt(each);
    this.spare = weights.spare[0] + weights.spare[1] * Math.sqrt(each);
    this.capture = 0.2 + this.spare;
    this.share = (weights.foresight * each) / Math.max(this.toCome, exposed, 1);
    this.relief = 1 - exp((this.share - 1) / this.softness);
    for (let n = 0; n < this.held.length; n++) this.held[n] = exp(-n / this.softness);
    for (let n = 0; n < this.expected.length; n++) this.expected[n] = exp((-n * this.share) / OPEN / this.softness);
  }

  worth(seat: number): number {
    return this.spare * this.board.skippers(seat) - this.softness * log(this.want(seat));
  }

  /** How far a seat is ahead of another. */
  lead(seat: number, rival: number): number {
    const skippers = this.board.skippers(seat) - this.board.skippers(rival);
    return this.spare * skippers + this.softness * log(this.want(rival) / this.want(seat));
  }

  /** Sets a seat's prices: its own gain from each colour, and the loss to its rival if it has only one. */
  price(seat: number) {
    const own = this.relief / this.want(seat);
    const denial = this.board.players === 2 ? this.share / this.want(1 - seat) : 0;
    const flat = this.spare + (denial ? 0 : 0.2 * this.share);
    for (let colour = 0; colour < 5; colour++) {
      const gain = flat - this.softness * log(1 - own * this.term(seat, colour));
      this.prices[5 * seat + colour] = denial ? gain + denial * this.term(1 - seat, colour) : gain;
    }
  }

  /** The price of the colour that a seat wants most. */
  topPrice(seat: number): number {
    let top = 0;
    for (let colour = 0; colour < 5; colour++) top = Math.max(top, this.prices[5 * seat + colour]);
    return top;
  }

  /** By how much a seat would win if the game ended now; negative for a loss. Most sets wins, then most skippers. */
  margin(seat: number): number {
    const { board } = this;
    let margin = Infinity;
    for (let rival = 0; rival < board.players; rival++) {
      if (rival === seat) continue;
      const skippers = board.skippers(seat) - board.skippers(rival);
      margin = Math.min(margin, board.sets(seat) - board.sets(rival) + skippers / 128);
    }
    return margin;
  }

  private term(seat: number, colour: number): number {
    return this.held[this.board.stacks[5 * seat + colour]] * this.expected[this.board.supply[colour]];
  }

  /** The sum under the soft minimum: the more a seat lacks, the larger. */
  private want(seat: number): number {
    let sum = 0;
    for (let colour = 0; colour < 5; colour++) sum += this.term(seat, colour);
    return sum;
  }
}
