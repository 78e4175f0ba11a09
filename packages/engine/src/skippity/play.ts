import { at, notAMove } from '../core/check.ts';
import type { Step } from '../core/game.ts';
import { gameOver, RuleError } from '../core/rule-error.ts';
import { allHops, bitOf, COLOURS, EMPTY, hopsFrom, isOn, noHopLeft, rowOf, SQUARES } from './board.ts';
import { result, setsOf } from './score.ts';
import type { SkippityEvent, SkippityMove, SkippityState } from './types.ts';

type BoardState = Pick<SkippityState, 'size' | 'board' | 'rows' | 'captured' | 'turn'>;

export function legalMoves(state: SkippityState): SkippityMove[] {
  if (state.chain === null) return allHops(state);
  const moves = hopsFrom(state, state.chain);
  moves.push({ type: 'stop' });
  return moves;
}

function checkHop({ size, board, chain }: SkippityState, from: number, to: number) {
  if (!isOn(size, from) || !isOn(size, to)) {
    const square = at(SQUARES, isOn(size, from) ? to : from);
    throw new RuleError('off-board', `The small board has no ${square}`, { square });
  }
  if (chain !== null && from !== chain) {
    const square = at(SQUARES, chain);
    throw new RuleError('chain-goes-on', `Hop on with the skipper on ${square}, or end the turn`, { square });
  }
  if (board[from] === EMPTY) {
    const square = at(SQUARES, from);
    throw new RuleError('no-skipper', `There is no skipper on ${square}`, { square });
  }
  const distance = Math.abs(to - from);
  if (distance !== 20 && (distance !== 2 || rowOf(from) !== rowOf(to))) {
    throw new RuleError('not-a-hop', 'A hop goes two squares up, down, left or right');
  }
  if (board[(from + to) / 2] === EMPTY) throw new RuleError('nothing-to-hop', 'A hop must pass over a skipper');
  if (board[to] !== EMPTY) throw new RuleError('landing-taken', 'A hop must land on an empty square');
}

function passTurn(table: BoardState, events: SkippityEvent[]): Step<SkippityState, SkippityEvent> {
  const { size, board, rows, captured, turn } = table;
  const seat = (turn + 1) % captured.length;
  const over = noHopLeft(table);
  events.push({ type: 'turn', seat });
  if (over) events.push(result(captured));
  return { state: { size, board, rows, captured, turn: seat, chain: null, over }, events };
}

function hop(state: SkippityState, from: number, to: number): Step<SkippityState, SkippityEvent> {
  checkHop(state, from, to);
  const seat = state.turn;
  const passed = (from + to) / 2;
  const hopper = state.board[from] ?? EMPTY;
  const taken = state.board[passed] ?? EMPTY;

  const board = state.board.slice();
  board[from] = board[passed] = EMPTY;
  board[to] = hopper;
  const rows = state.rows.slice();
  for (const square of [from, passed, to]) rows[rowOf(square)] = (rows[rowOf(square)] ?? 0) ^ bitOf(square);

  const captured = state.captured.slice();
  const counts = at(captured, seat).slice();
  const held = (counts[taken] ?? 0) + 1;
  counts[taken] = held;
  captured[seat] = counts;

  const events: SkippityEvent[] = [
    { type: 'hop', seat, from: at(SQUARES, from), to: at(SQUARES, to), colour: at(COLOURS, hopper) },
    { type: 'capture', seat, square: at(SQUARES, passed), colour: at(COLOURS, taken) },
  ];
  if (setsOf(counts) === held) events.push({ type: 'set', seat, sets: held });

  // The turn passes by itself when this skipper cannot hop again.
  const next = { size: state.size, board, rows, captured, turn: seat, chain: to, over: false };
  if (hopsFrom(next, to).length === 0) return passTurn(next, events);
  events.push({ type: 'chain', square: at(SQUARES, to) });
  return { state: next, events };
}

export function play(state: SkippityState, move: SkippityMove): Step<SkippityState, SkippityEvent> {
  if (state.over) throw gameOver();
  switch (move?.type) {
    case 'hop':
      return hop(state, move.from, move.to);
    case 'stop':
      if (state.chain === null) throw new RuleError('must-hop', 'A turn has at least one hop');
      return passTurn(state, []);
    default:
      throw notAMove(move);
  }
}
