import type { Colour, SkippityMove } from './types.ts';

// Squares are numbered in reading order: a10 is 0 and j1 is 99.

export const COLOURS: readonly Colour[] = ['R', 'O', 'Y', 'G', 'B'];
export const EACH_COLOUR = 20;
export const EMPTY = -1;
export const MIDDLE = [44, 45, 54, 55];

export const SQUARES = /* @__PURE__ */ Array.from(
  { length: 100 },
  (_, square) => `${'abcdefghij'[square % 10]}${10 - Math.floor(square / 10)}`,
);

export const rowOf = (square: number) => (square / 10) | 0;
export const bitOf = (square: number) => 1 << (square % 10);

export function rowsOf(board: readonly number[]): number[] {
  const rows = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  board.forEach((colour, square) => {
    if (colour !== EMPTY) rows[rowOf(square)] = (rows[rowOf(square)] ?? 0) | bitOf(square);
  });
  return rows;
}

const WHOLE_ROW = 0b11_1111_1111;

function addHops(moves: SkippityMove[], row: number, starts: number, distance: number) {
  for (let rest = starts; rest; rest &= rest - 1) {
    const from = row * 10 + 31 - Math.clz32(rest & -rest);
    moves.push({ type: 'hop', from, to: from + distance });
  }
}

/** A hop needs a skipper, a neighbour, and an empty square behind it. Bits test a whole row at once. */
function addRowHops(moves: SkippityMove[], rows: readonly number[], row: number, among: number) {
  const here = rows[row] ?? 0;
  const skippers = here & among;
  if (!skippers) return;
  const empty = ~here & WHOLE_ROW;
  addHops(moves, row, skippers & (here >> 1) & (empty >> 2), 2);
  addHops(moves, row, skippers & (here << 1) & (empty << 2), -2);
  if (row < 8) addHops(moves, row, skippers & (rows[row + 1] ?? 0) & ~(rows[row + 2] ?? 0), 20);
  if (row > 1) addHops(moves, row, skippers & (rows[row - 1] ?? 0) & ~(rows[row - 2] ?? 0), -20);
}

export function hopsFrom(rows: readonly number[], square: number): SkippityMove[] {
  const moves: SkippityMove[] = [];
  addRowHops(moves, rows, rowOf(square), bitOf(square));
  return moves;
}

/** The hops on the board. It may stop early once it has `enough`. */
export function allHops(rows: readonly number[], enough = 400): SkippityMove[] {
  const moves: SkippityMove[] = [];
  for (let row = 0; row < 10 && moves.length < enough; row++) addRowHops(moves, rows, row, WHOLE_ROW);
  return moves;
}

export const noHopLeft = (rows: readonly number[]) => allHops(rows, 1).length === 0;
