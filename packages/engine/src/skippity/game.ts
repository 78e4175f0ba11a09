// Skippity: any skipper hops over a neighbour to the empty square behind, and captures it.
// It may hop on. When no hop is left, the most sets of all five colours win.
import { at, readTableOptions } from '../core/check.ts';
import type { Game, Step } from '../core/game.ts';
import { seedRandom, shuffle } from '../core/random.ts';
import { COLOURS, EACH_COLOUR, EMPTY, MIDDLE, rowsOf, SQUARES } from './board.ts';
import { formatMove, parseMove } from './notation.ts';
import { legalMoves, play } from './play.ts';
import { boardText, fromPosition, SEATS, toPosition } from './position.ts';
import { result } from './score.ts';
import type { SkippityEvent, SkippityMove, SkippityOptions, SkippityPosition, SkippityState } from './types.ts';

const BAG = /* @__PURE__ */ Array.from({ length: COLOURS.length * EACH_COLOUR }, (_, i) => i % COLOURS.length);

const resolveOptions = (options: SkippityOptions = {}) => readTableOptions(options, SEATS);

function setup(options: SkippityOptions, seed: string): Step<SkippityState, SkippityEvent> {
  const { players, first } = resolveOptions(options);
  const [board] = shuffle(BAG, seedRandom(seed));
  const events: SkippityEvent[] = [
    { type: 'deal', players, board: boardText(board) },
    { type: 'lift', squares: MIDDLE.map((square) => at(SQUARES, square)) },
    { type: 'turn', seat: first },
  ];
  for (const square of MIDDLE) board[square] = EMPTY;
  const captured = Array.from({ length: players }, () => COLOURS.map(() => 0));
  return { state: { board, rows: rowsOf(board), captured, turn: first, chain: null, over: false }, events };
}

/** The rules of Skippity. */
export const skippity: Game<SkippityState, SkippityMove, SkippityPosition, SkippityEvent, SkippityOptions> = {
  id: 'skippity',
  seats: SEATS,
  hides: false,
  resolveOptions,
  setup,
  players: (state) => state.captured.length,
  turn: (state) => state.turn,
  legalMoves,
  play,
  outcome(state) {
    if (!state.over) return null;
    const { winners, scores } = result(state.captured);
    return { winners, scores };
  },
  view: toPosition,
  redact: (event) => event,
  reveals: () => false,
  parseMove,
  formatMove,
  toPosition,
  fromPosition,
};
