// Skippity: any skipper hops over a neighbour to the empty square behind, and captures it.
// It may hop on. When no hop is left, the most sets of all five colours win.
import { at, checkOption, readTableOptions } from '../core/check.ts';
import type { SampledGame, Step } from '../core/game.ts';
import { seedRandom, shuffle } from '../core/random.ts';
import { BOARDS, COLOURS, EMPTY, rowsOf, SQUARES, squaresOf } from './board.ts';
import { formatMove, parseMove } from './notation.ts';
import { legalMoves, play } from './play.ts';
import { boardText, fromPosition, SEATS, toPosition } from './position.ts';
import { result } from './score.ts';
import type { SkippityEvent, SkippityMove, SkippityOptions, SkippityPosition, SkippityState } from './types.ts';

const OWN_OPTIONS = { size: { about: 'squares along the board', choices: ['8', '10'] } };

/** The usual size is left out, so that it changes nothing for those who never chose one. */
function resolveOptions(options: SkippityOptions = {}) {
  const table = readTableOptions(options, SEATS, Object.keys(OWN_OPTIONS));
  const { size = 10 } = options;
  return { ...table, ...(checkOption.oneOf(size, 'size', [8, 10]) === 8 && { size }) };
}

function setup(options: SkippityOptions, seed: string): Step<SkippityState, SkippityEvent> {
  const { players, first, size = 10 } = resolveOptions(options);
  const { eachColour, middle } = BOARDS[size];
  const bag = Array.from({ length: COLOURS.length * eachColour }, (_, i) => i % COLOURS.length);
  const [skippers] = shuffle(bag, seedRandom(seed));
  // The large board is filled and its middle lifted out. The small one has only enough skippers to go round it.
  const lifts = size === 10;
  const board = SQUARES.map(() => EMPTY);
  const filled = squaresOf(size).filter((square) => lifts || !middle.includes(square));
  for (const [i, square] of filled.entries()) board[square] = at(skippers, i);
  const events: SkippityEvent[] = [{ type: 'deal', players, board: boardText(board, size) }];
  if (lifts) events.push({ type: 'lift', squares: middle.map((square) => at(SQUARES, square)) });
  events.push({ type: 'turn', seat: first });
  for (const square of middle) board[square] = EMPTY;
  const captured = Array.from({ length: players }, () => COLOURS.map(() => 0));
  return { state: { size, board, rows: rowsOf(board), captured, turn: first, chain: null, over: false }, events };
}

/** The rules of Skippity. */
export const skippity: SampledGame<SkippityState, SkippityMove, SkippityPosition, SkippityEvent, SkippityOptions> = {
  id: 'skippity',
  seats: SEATS,
  hides: false,
  ownOptions: OWN_OPTIONS,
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
  sample: fromPosition,
  optionsIn: ({ size }) => ({ size: size === 8 ? size : undefined }),
};
