import { COLOURS, rowOf, SQUARES } from './board.ts';
import { capturedText } from './position.ts';
import { tally } from './score.ts';
import type { SkippityEvent, SkippityPosition } from './types.ts';

function put(board: readonly string[], name: string, letter: string): readonly string[] {
  const square = SQUARES.indexOf(name);
  const column = square % 10;
  const line = rowOf(square) - (10 - board.length);
  return board.map((row, i) => (i === line ? row.slice(0, column) + letter + row.slice(column + 1) : row));
}

/** The view after one event, for showing a move step by step. `deal` starts afresh from any view. */
export function applyEvent(view: SkippityPosition, event: SkippityEvent): SkippityPosition {
  switch (event.type) {
    case 'deal':
      return { board: event.board, captured: Array.from({ length: event.players }, () => ''), turn: 0, chain: null };
    case 'lift':
      return { ...view, board: event.squares.reduce((board, square) => put(board, square, '.'), view.board) };
    case 'hop':
      return { ...view, board: put(put(view.board, event.from, '.'), event.to, event.colour), chain: null };
    case 'capture': {
      const add = (text: string) =>
        capturedText(tally(text).counts.map((count, i) => count + Number(COLOURS[i] === event.colour)));
      const captured = view.captured.map((text, seat) => (seat === event.seat ? add(text) : text));
      return { ...view, board: put(view.board, event.square, '.'), captured };
    }
    case 'chain':
      return { ...view, chain: event.square };
    case 'turn':
      return { ...view, turn: event.seat, chain: null };
    case 'set':
    case 'over':
      return view;
  }
}
