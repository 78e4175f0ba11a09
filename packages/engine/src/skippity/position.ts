import { checkPosition as check } from '../core/check.ts';
import { BOARDS, bitOf, COLOURS, EMPTY, hopsFrom, noHopLeft, SQUARES } from './board.ts';
import type { Size, SkippityPosition, SkippityState } from './types.ts';

export const SEATS = { min: 2, max: 4 };

export function boardText(board: readonly number[], size: Size): string[] {
  let letters = '';
  for (const colour of board) letters += '.ROYGB'[colour + 1];
  return Array.from({ length: 10 }, (_, row) => letters.slice(row * 10, row * 10 + size)).slice(-size);
}

export const capturedText = (counts: readonly number[]) =>
  COLOURS.map((colour, i) => colour.repeat(counts[i] ?? 0)).join('');

export const toPosition = ({ size, board, captured, turn, chain }: SkippityState): SkippityPosition => ({
  board: boardText(board, size),
  captured: captured.map(capturedText),
  turn,
  chain: chain === null ? null : (SQUARES[chain] ?? null),
});

const matching = (pattern: RegExp, wanted: string) => (value: unknown, field: string) => {
  if (typeof value === 'string' && pattern.test(value)) return value;
  throw check.wrong(field, wanted, value);
};

const READ_ROW = {
  8: /* @__PURE__ */ matching(/^[ROYGB.]{8}$/, 'eight of R O Y G B .'),
  10: /* @__PURE__ */ matching(/^[ROYGB.]{10}$/, 'ten of R O Y G B .'),
};
const readStacks = /* @__PURE__ */ matching(/^R*O*Y*G*B*$/, 'letters in the order ROYGB');

/** By a character's code, its place in `ROYGB`. */
const COLOUR_OF = /* @__PURE__ */ Array.from({ length: 128 }, (_, code) => 'ROYGB'.indexOf(String.fromCharCode(code)));

const colourAt = (text: string, index: number) => COLOUR_OF[text.charCodeAt(index)] ?? EMPTY;

const BARE_BOARD = /* @__PURE__ */ SQUARES.map(() => EMPTY);

/** This is `sample` too, which a bot may call for every line that it searches, so it reads each letter once. */
export function fromPosition(position: unknown): SkippityState {
  const fields = check.object(position, 'position');
  const size = Array.isArray(fields.board) && fields.board.length === 8 ? 8 : 10;
  const lines = check.list(fields.board, 'board', READ_ROW[size], size, size);
  const stacks = check.list(fields.captured, 'captured', readStacks, SEATS.min, SEATS.max);

  const counts = [0, 0, 0, 0, 0];
  const board = BARE_BOARD.slice();
  const rows = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  lines.forEach((line, i) => {
    const row = 10 - size + i;
    for (let file = 0; file < size; file++) {
      const colour = colourAt(line, file);
      if (colour === EMPTY) continue;
      board[row * 10 + file] = colour;
      rows[row] = (rows[row] ?? 0) | bitOf(file);
      counts[colour] = (counts[colour] ?? 0) + 1;
    }
  });
  const captured = stacks.map((text) => {
    const held = [0, 0, 0, 0, 0];
    for (let i = 0; i < text.length; i++) {
      const colour = colourAt(text, i);
      held[colour] = (held[colour] ?? 0) + 1;
      counts[colour] = (counts[colour] ?? 0) + 1;
    }
    return held;
  });

  const { eachColour, inPlay: most } = BOARDS[size];
  const excess = COLOURS.find((_, i) => (counts[i] ?? 0) > eachColour);
  if (excess) throw check.fault('board', `and captured hold more than ${eachColour} of ${excess}`);
  if (counts.reduce((a, b) => a + b) > most) throw check.fault('board', `and captured hold more than ${most} skippers`);

  const chain = fields.chain === null ? null : SQUARES.indexOf(check.text(fields.chain, 'chain'));
  if (chain !== null && (chain < 0 || hopsFrom({ rows, size }, chain).length === 0)) {
    throw check.wrong('chain', 'null, or the square of a skipper that can hop', fields.chain);
  }
  return {
    size,
    board,
    rows,
    captured,
    turn: check.whole(fields.turn, 'turn', 0, stacks.length - 1),
    chain,
    over: noHopLeft({ rows, size }),
  };
}
