import { type SkippityState, skippity, tally } from '@skiptable/engine/skippity';
import { refusal } from '../core/options.ts';
import type { Goal, Task, Verdict } from './puzzle.ts';

/** More would take too long to search. */
export const MOST_TO_WIN = 14;

export const skippersOn = (board: readonly string[]) => board.join('').replaceAll('.', '').length;

/** The whole game is played out, and a shared win is not enough. */
export function toWin(start: SkippityState): Goal<SkippityState> {
  const seat = skippity.turn(start);
  return {
    start,
    givesUp: () => false,
    read(state) {
      const winners = skippity.outcome(state)?.winners;
      if (winners) return { verdict: winners.join() === String(seat) ? 'solved' : 'failed', key: '' };
      const { board, captured, turn, chain } = skippity.toPosition(state);
      return { verdict: null, key: `${board}${captured}${turn}${chain}` };
    },
  };
}

function inOneTurn(start: SkippityState, isMet: (captured: string) => boolean): Goal<SkippityState> {
  const seat = skippity.turn(start);
  return {
    start,
    givesUp: (move) => move === 'end',
    read(state) {
      const { board, captured, turn, chain } = skippity.toPosition(state);
      const missed: Verdict = turn === seat ? null : 'failed';
      return { verdict: isMet(captured[seat]) ? 'solved' : missed, key: `${board}${chain}` };
    },
  };
}

export function skippityGoal({ goal, count, position }: Task): Goal<SkippityState> {
  const start = skippity.fromPosition(position);
  const { board, captured, turn } = skippity.toPosition(start);
  if (goal === 'win') {
    if (captured.length === 2 && skippersOn(board) <= MOST_TO_WIN) return toWin(start);
    throw refusal('bad-option', 'position', `must have two players and at most ${MOST_TO_WIN} skippers to be won`);
  }
  if (goal !== 'capture' && goal !== 'set') throw refusal('bad-option', 'goal', 'must be capture, set or win');
  if (count === undefined || !Number.isInteger(count) || count < 1) {
    throw refusal('bad-option', 'count', 'must be a whole number, 1 or more');
  }
  const held = captured[turn].length;
  return inOneTurn(start, (own) => (goal === 'set' ? tally(own).sets : own.length - held) >= count);
}
