import { type SkippityPosition, skippity } from '@skiptable/engine/skippity';

const COLOURS = [...'ROYGB'];

/** This many skippers, as near to whole sets as can be. */
const someOfEach = (count: number) =>
  COLOURS.map((colour, i) => colour.repeat(Math.ceil((count - i) / COLOURS.length))).join('');

export interface Layout {
  readonly players: number;
  readonly first: number;
  readonly size: 8 | 10;
  /** The skippers that the player starts with. Each five are a set. */
  readonly start: number;
  /** The sets that are left in the box. */
  readonly boxed: number;
  /** The empty squares are scattered, and not in the corners. */
  readonly gaps: boolean;
}

/** A fresh deal from which the head start and the boxed sets have been taken. The colours in play stay even. */
export function layOut({ players, first, size, start, boxed, gaps }: Layout, seed: string): SkippityPosition {
  const dealt = (from: string) => [...skippity.toPosition(skippity.setup({ size }, from).state).board.join('')];
  const squares = dealt(seed);
  const skippers = squares.filter((colour) => colour !== '.');
  const given = someOfEach(start);
  for (const colour of [...given, ...someOfEach(boxed * COLOURS.length)]) skippers.splice(skippers.indexOf(colour), 1);

  // Two more deals serve as dice for each square.
  const dice = [dealt(`${seed}/1`), dealt(`${seed}/2`)];
  const luck = (square: number) => dice.reduce((sum, die) => sum * 5 + COLOURS.indexOf(die[square] ?? ''), 0);
  const middle = (size - 1) / 2;
  const distance = (square: number) => Math.hypot((square % size) - middle, Math.floor(square / size) - middle);
  const rank = (square: number) => (gaps ? luck(square) : distance(square) * 1000 + luck(square));
  const filled = [...squares.keys()].filter((square) => squares[square] !== '.');
  const kept = filled.sort((a, b) => rank(a) - rank(b)).slice(0, skippers.length);
  const letters = squares.map((_, square) => (kept.includes(square) ? skippers.pop() : '.')).join('');

  return {
    board: Array.from({ length: size }, (_, row) => letters.slice(row * size, (row + 1) * size)),
    captured: [given, ...Array<string>(players - 1).fill('')],
    turn: first,
    chain: null,
  };
}
