import type { SkippityOptions, SkippityPosition } from '@skiptable/engine/skippity';
import { type Counts, type Encoder, partPlacer } from './layout.ts';

const COLOURS = 'ROYGB';
const FILES = 'abcdefghij';
/** How many skippers each colour has, on each size of board. */
const EACH_COLOUR = { 8: 12, 10: 20 };
/** Up, right, down and left, in rows and columns. */
const HOPS = [
  [-2, 0],
  [0, 2],
  [2, 0],
  [0, -2],
];

/** By a letter's code, its place in `ROYGB`, or -1. */
const COLOUR_OF = /* @__PURE__ */ Array.from({ length: 128 }, (_, code) => COLOURS.indexOf(String.fromCharCode(code)));

/** Each hop that stays on the board, from the squares in reading order, and then `end`. */
function actionsOn(squares: readonly string[], size: number): string[] {
  const isOnBoard = (line: number) => line >= 0 && line < size;
  const hops = squares.flatMap((from, square) =>
    HOPS.flatMap(([down, right]) => {
      const [row, column] = [Math.floor(square / size) + down, (square % size) + right];
      return isOnBoard(row) && isOnBoard(column) ? `${from}-${squares[row * size + column]}` : [];
    }),
  );
  return [...hops, 'end'];
}

/** Skippity's actions and observation, for one size of board and number of seats. */
export function skippityEncoder({ players = 2, size = 10 }: SkippityOptions): Encoder<SkippityPosition> {
  const area = size * size;
  const squares = Array.from({ length: area }, (_, i) => `${FILES[i % size]}${size - Math.floor(i / size)}`);
  const place = partPlacer();
  const layout = {
    board: place([COLOURS.length, size, size]),
    chain: place([size, size]),
    captured: place([players, COLOURS.length], EACH_COLOUR[size]),
    sets: place([players], EACH_COLOUR[size]),
    turn: place([players]),
  };

  function write({ board, chain, captured, turn }: SkippityPosition, seat: number, into: Counts) {
    for (let row = 0; row < size; row++) {
      const line = board[row];
      for (let column = 0; column < size; column++) {
        const colour = COLOUR_OF[line.charCodeAt(column)];
        if (colour >= 0) into[layout.board.start + colour * area + row * size + column] = 1;
      }
    }
    if (chain) into[layout.chain.start + squares.indexOf(chain)] = 1;
    for (let after = 0; after < players; after++) {
      const letters = captured[(seat + after) % players];
      const counts = [0, 0, 0, 0, 0];
      for (let i = 0; i < letters.length; i++) counts[COLOUR_OF[letters.charCodeAt(i)]]++;
      for (let colour = 0; colour < COLOURS.length; colour++) {
        into[layout.captured.start + after * COLOURS.length + colour] = counts[colour];
      }
      into[layout.sets.start + after] = Math.min(...counts);
    }
    into[layout.turn.start + ((turn - seat + players) % players)] = 1;
  }

  return {
    version: 1,
    actions: actionsOn(squares, size),
    layout,
    fits: (view) => view?.board?.length === size && view.captured?.length === players,
    write,
  };
}
