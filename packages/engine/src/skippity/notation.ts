import { checkMove, notAMove, tidyMove } from '../core/check.ts';
import { SQUARES } from './board.ts';
import type { SkippityMove } from './types.ts';

export function parseMove(text: string): SkippityMove {
  const tidy = tidyMove(text);
  if (tidy === 'end') return { type: 'stop' };
  const [from = -1, to = -1, extra] = tidy.split('-', 3).map((name) => SQUARES.indexOf(name));
  if (from < 0 || to < 0 || extra !== undefined) {
    throw checkMove.wrong('move', 'a hop such as e3-e5 (a1 to j10), or end', text);
  }
  return { type: 'hop', from, to };
}

export function formatMove(move: SkippityMove): string {
  if (move?.type === 'hop') return `${SQUARES[move.from]}-${SQUARES[move.to]}`;
  if (move?.type === 'stop') return 'end';
  throw notAMove(move);
}
