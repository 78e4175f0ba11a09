import { checkPosition as check } from '../core/check.ts';
import { BOARDS, COLOURS, hopsFrom, noHopLeft, rowsOf, SQUARES } from './board.ts';
import { tally } from './score.ts';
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

export function fromPosition(position: unknown): SkippityState {
  const fields = check.object(position, 'position');
  const size = Array.isArray(fields.board) && fields.board.length === 8 ? 8 : 10;
  const readRow =
    size === 8 ? matching(/^[ROYGB.]{8}$/, 'eight of R O Y G B .') : matching(/^[ROYGB.]{10}$/, 'ten of R O Y G B .');
  const lines = check.list(fields.board, 'board', readRow, size, size);
  const letters = lines
    .map((line) => line.padEnd(10, '.'))
    .join('')
    .padStart(SQUARES.length, '.');
  const readStacks = matching(/^R*O*Y*G*B*$/, 'letters in the order ROYGB');
  const stacks = check.list(fields.captured, 'captured', readStacks, SEATS.min, SEATS.max);

  const { counts, skippers } = tally(letters.replaceAll('.', '') + stacks.join(''));
  const { eachColour, inPlay: most } = BOARDS[size];
  const excess = COLOURS.find((_, i) => (counts[i] ?? 0) > eachColour);
  if (excess) throw check.fault('board', `and captured hold more than ${eachColour} of ${excess}`);
  if (skippers > most) throw check.fault('board', `and captured hold more than ${most} skippers`);

  const board = Array.from(letters, (letter) => 'ROYGB'.indexOf(letter));
  const rows = rowsOf(board);
  const chain = fields.chain === null ? null : SQUARES.indexOf(check.text(fields.chain, 'chain'));
  if (chain !== null && (chain < 0 || hopsFrom({ rows, size }, chain).length === 0)) {
    throw check.wrong('chain', 'null, or the square of a skipper that can hop', fields.chain);
  }
  return {
    size,
    board,
    rows,
    captured: stacks.map((text) => tally(text).counts),
    turn: check.whole(fields.turn, 'turn', 0, stacks.length - 1),
    chain,
    over: noHopLeft({ rows, size }),
  };
}
