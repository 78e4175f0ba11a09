import type { Colour, Size, SkippityMove, SkippityState } from './types.ts';

// Squares are numbered in reading order: a10 is 0 and j1 is 99. The small board is the corner from a1 to h8.

export const COLOURS: readonly Colour[] = ['R', 'O', 'Y', 'G', 'B'];
export const EMPTY = -1;

/** For each size of board: how many skippers each colour has, how many are in play, and its middle squares. */
export const BOARDS = {
  8: { eachColour: 12, inPlay: 60, middle: [53, 54, 63, 64] },
  10: { eachColour: 20, inPlay: 96, middle: [44, 45, 54, 55] },
};

export const SQUARES = /* @__PURE__ */ Array.from(
  { length: 100 },
  (_, square) => `${'abcdefghij'[square % 10]}${10 - Math.floor(square / 10)}`,
);

export const rowOf = (square: number) => (square / 10) | 0;
export const bitOf = (square: number) => 1 << (square % 10);

export const isOn = (size: Size, square: number) => square % 10 < size && rowOf(square) >= 10 - size;

/** A board's squares, in reading order. */
export const squaresOf = (size: Size) => [...SQUARES.keys()].filter((square) => isOn(size, square));

export function rowsOf(board: readonly number[]): number[] {
  const rows = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  board.forEach((colour, square) => {
    if (colour !== EMPTY) rows[rowOf(square)] = (rows[rowOf(square)] ?? 0) | bitOf(square);
  });
  return rows;
}

const WHOLE_ROW = 0b11_1111_1111;

type Rows = Pick<SkippityState, 'rows' | 'size'>;

function addHops(moves: SkippityMove[], row: number, starts: number, distance: number) {
  for (let rest = starts; rest; rest &= rest - 1) {
    const from = row * 10 + 31 - Math.clz32(rest & -rest);
    moves.push({ type: 'hop', from, to: from + distance });
  }
}

/** A hop needs a skipper, a neighbour, and an empty square behind it. Bits test a whole row at once. */
function addRowHops(moves: SkippityMove[], { rows, size }: Rows, row: number, among: number) {
  const here = rows[row] ?? 0;
  const skippers = here & among;
  if (!skippers) return;
  const empty = ~here & ((1 << size) - 1);
  addHops(moves, row, skippers & (here >> 1) & (empty >> 2), 2);
  addHops(moves, row, skippers & (here << 1) & (empty << 2), -2);
  if (row < 8) addHops(moves, row, skippers & (rows[row + 1] ?? 0) & ~(rows[row + 2] ?? 0), 20);
  if (row > 11 - size) addHops(moves, row, skippers & (rows[row - 1] ?? 0) & ~(rows[row - 2] ?? 0), -20);
}

export function hopsFrom(board: Rows, square: number): SkippityMove[] {
  const moves: SkippityMove[] = [];
  addRowHops(moves, board, rowOf(square), bitOf(square));
  return moves;
}

/** The hops on the board. It may stop early once it has `enough`. */
export function allHops(board: Rows, enough = 400): SkippityMove[] {
  const moves: SkippityMove[] = [];
  for (let row = 0; row < 10 && moves.length < enough; row++) addRowHops(moves, board, row, WHOLE_ROW);
  return moves;
}

export const noHopLeft = (board: Rows) => allHops(board, 1).length === 0;
