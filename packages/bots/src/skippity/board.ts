import type { Colour, SkippityPosition } from '@skiptable/engine/skippity';
import { scramble } from '../core/chance.ts';

export const COLOURS: readonly Colour[] = ['R', 'O', 'Y', 'G', 'B'];

// A square is 16 × rank + file, both from 1, so a wall runs round the board and no hop needs a bounds check.
const ROW = 16;
const SQUARES = 12 * ROW;
export const EMPTY = -1;
const WALL = -2;
export const STEPS = [1, -1, ROW, -ROW];
const FILES = 0b111_1111_1110;

export const squareName = (square: number) => `${'abcdefghij'[(square % ROW) - 1]}${square >> 4}`;
export const squareNamed = (name: string) => Number(name.slice(1)) * ROW + name.charCodeAt(0) - 96;

const keys = (length: number, salt: number) => Int32Array.from({ length }, (_, i) => scramble(salt + i));
const SQUARE_KEYS = /* @__PURE__ */ keys(SQUARES * 5, 1);
const STACK_KEYS = /* @__PURE__ */ keys(4 * 5, 5000);

/** A Skippity table that a search changes in place and changes back. */
export class Board {
  /** For each square, its colour's place in `COLOURS`, or a negative number. */
  readonly cells = new Int8Array(SQUARES).fill(WALL);
  /** What each seat has captured, at 5 × seat + colour. */
  readonly stacks = new Int8Array(4 * 5);
  readonly players: number;
  /** Equal for equal tables that were reached from the same start. */
  hash = 0;
  /** A bit for each skipper, and for each gap, by rank + 1: two spare rows lie on either side. */
  private readonly full = new Int32Array(14);
  private readonly gaps = new Int32Array(14).fill(FILES, 2, 12);

  constructor({ board, captured }: SkippityPosition) {
    const letters = COLOURS.join('');
    this.players = captured.length;
    board.forEach((row, down) => {
      for (let file = 0; file < 10; file++) {
        const square = (10 - down) * ROW + file + 1;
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
    this.hash = (this.hash + STACK_KEYS[5 * seat + taken]) | 0;
    return taken;
  }

  unhop(seat: number, from: number, step: number, taken: number) {
    this.put(from, this.lift(from + 2 * step));
    this.put(from + step, taken);
    this.stacks[5 * seat + taken]--;
    this.hash = (this.hash - STACK_KEYS[5 * seat + taken]) | 0;
  }

  /** The squares of the skippers that can hop. */
  hoppers(): number[] {
    const { full, gaps } = this;
    const squares: number[] = [];
    for (let row = 2; row < 12; row++) {
      const across = ((full[row] >> 1) & (gaps[row] >> 2)) | ((full[row] << 1) & (gaps[row] << 2));
      const along = (full[row + 1] & gaps[row + 2]) | (full[row - 1] & gaps[row - 2]);
      for (let bits = full[row] & (across | along); bits !== 0; bits &= bits - 1) {
        squares.push((row - 1) * ROW + 31 - Math.clz32(bits & -bits));
      }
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
    this.hash = (this.hash + SQUARE_KEYS[5 * square + colour]) | 0;
  }

  private lift(square: number): number {
    const colour = this.cells[square];
    this.cells[square] = EMPTY;
    this.flip(square);
    this.hash = (this.hash - SQUARE_KEYS[5 * square + colour]) | 0;
    return colour;
  }

  private flip(square: number) {
    const row = (square >> 4) + 1;
    this.full[row] ^= 1 << (square & 15);
    this.gaps[row] ^= 1 << (square & 15);
  }
}
