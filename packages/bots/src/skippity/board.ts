import type { Colour, SkippityPosition } from '@skiptable/engine/skippity';
import { scramble } from '../core/random.ts';

export const COLOURS: readonly Colour[] = ['R', 'O', 'Y', 'G', 'B'];

// A square is 16 × rank + file, both from 1, so a wall runs round the board and no hop needs a bounds check.
const ROW = 16;
export const SQUARES = 12 * ROW;
export const EMPTY = -1;
const WALL = -2;
export const STEPS = [1, -1, ROW, -ROW];

export const squareName = (square: number) => `${'abcdefghij'[(square % ROW) - 1]}${square >> 4}`;
export const squareNamed = (name: string) => Number(name.slice(1)) * ROW + name.charCodeAt(0) - 96;

/** Keys of 44 bits, so that the sum of a whole table's is still an exact number. */
const keys = (length: number, salt: number) =>
  Float64Array.from({ length }, (_, i) => (scramble(salt + i) >>> 20) * 2 ** 32 + (scramble(-salt - i) >>> 0));
const SQUARE_KEYS = /* @__PURE__ */ keys(SQUARES * 5, 1);
const STACK_KEYS = /* @__PURE__ */ keys(4 * 5, 5000);

/** The exposure of a skipper in the open. One on an edge can be hopped only along it, and one in a corner never. */
export const OPEN = 3;
const exposureOn = (size: number) =>
  Int8Array.from({ length: SQUARES }, (_, square) => {
    const edges = [square % ROW, square >> 4].filter((line) => line === 1 || line === size).length;
    return [OPEN, 2, 0][edges];
  });

/** The square of the lowest bit of a rank's mask. */
export const lowestSquare = (rank: number, bits: number) => rank * ROW + 31 - Math.clz32(bits & -bits);

/** A Skippity table that a search changes in place and changes back. */
export class Board {
  /** For each square, its colour's place in `COLOURS`, or a negative number. */
  readonly cells = new Int8Array(SQUARES).fill(WALL);
  /** What each seat has captured, at 5 × seat + colour. */
  readonly stacks = new Int8Array(4 * 5);
  /** For each colour, the summed exposure of its skippers on the board. */
  readonly supply = new Int32Array(5);
  readonly players: number;
  /** The squares along a side. */
  readonly size: number;
  /** Equal for equal tables that were reached from the same start. */
  hash = 0;
  /** By rank, a bit for each gap that a hop can land on. Set by `survey`. */
  readonly landings = new Int32Array(11);
  /** The landings from which the hop could go on: every chain starts through one. */
  readonly links = new Int32Array(11);
  /** A bit for each skipper, and for each gap, by rank + 1: two spare rows lie on either side. */
  private readonly full = new Int32Array(14);
  private readonly gaps = new Int32Array(14);
  private readonly exposure: Int8Array;

  constructor({ board, captured }: SkippityPosition) {
    const letters = COLOURS.join('');
    this.players = captured.length;
    this.size = board.length;
    this.exposure = exposureOn(this.size);
    this.gaps.fill((2 << this.size) - 2, 2, this.size + 2);
    board.forEach((row, down) => {
      for (let file = 0; file < this.size; file++) {
        const square = (this.size - down) * ROW + file + 1;
        this.cells[square] = EMPTY;
        if (row[file] !== '.') this.put(square, letters.indexOf(row[file]));
      }
    });
    captured.forEach((stack, seat) => {
      for (const letter of stack) this.stacks[5 * seat + letters.indexOf(letter)]++;
    });
  }

  canHop(from: number, step: number): boolean {
    return this.cells[from + step] >= 0 && this.cells[from + 2 * step] === EMPTY;
  }

  /** Makes a hop, and returns the colour that it captures. */
  hop(seat: number, from: number, step: number): number {
    const taken = this.lift(from + step);
    this.put(from + 2 * step, this.lift(from));
    this.stacks[5 * seat + taken]++;
    this.hash += STACK_KEYS[5 * seat + taken];
    return taken;
  }

  unhop(seat: number, from: number, step: number, taken: number) {
    this.put(from, this.lift(from + 2 * step));
    this.put(from + step, taken);
    this.stacks[5 * seat + taken]--;
    this.hash -= STACK_KEYS[5 * seat + taken];
  }

  /** Finds the landings and the links, and says how long the longest turn is: 0 hops, 1, or 2 for more. */
  survey(): number {
    const { full, gaps, landings, links } = this;
    let anyLanding = 0;
    let anyLink = 0;
    for (let row = 2; row < 12; row++) {
      const here = full[row];
      const open = gaps[row];
      const below = full[row - 1];
      const above = full[row + 1];
      const across = ((here << 1) & (here << 2)) | ((here >> 1) & (here >> 2));
      const arrive = open & (across | (below & full[row - 2]) | (above & full[row + 2]));
      const onward = ((here << 1) & (open << 2)) | ((here >> 1) & (open >> 2));
      const leave = arrive & (onward | (below & gaps[row - 2]) | (above & gaps[row + 2]));
      landings[row - 1] = arrive;
      links[row - 1] = leave;
      anyLanding |= arrive;
      anyLink |= leave;
    }
    return anyLink !== 0 ? 2 : anyLanding !== 0 ? 1 : 0;
  }

  /** The squares of the skippers that can hop. */
  hoppers(): number[] {
    const squares: number[] = [];
    for (let square = ROW; square < 11 * ROW; square++) {
      if (this.cells[square] >= 0 && STEPS.some((step) => this.canHop(square, step))) squares.push(square);
    }
    return squares;
  }

  sets(seat: number): number {
    const { stacks } = this;
    const at = 5 * seat;
    return Math.min(stacks[at], stacks[at + 1], stacks[at + 2], stacks[at + 3], stacks[at + 4]);
  }

  skippers(seat: number): number {
    const { stacks } = this;
    const at = 5 * seat;
    return stacks[at] + stacks[at + 1] + stacks[at + 2] + stacks[at + 3] + stacks[at + 4];
  }

  private put(square: number, colour: number) {
    this.cells[square] = colour;
    this.flip(square);
    this.supply[colour] += this.exposure[square];
    this.hash += SQUARE_KEYS[5 * square + colour];
  }

  private lift(square: number): number {
    const colour = this.cells[square];
    this.cells[square] = EMPTY;
    this.flip(square);
    this.supply[colour] -= this.exposure[square];
    this.hash -= SQUARE_KEYS[5 * square + colour];
    return colour;
  }

  private flip(square: number) {
    const row = (square >> 4) + 1;
    this.full[row] ^= 1 << (square & 15);
    this.gaps[row] ^= 1 << (square & 15);
  }
}
