import type { Finding } from '@skiptable/bots/puzzles';
import { beginMatch, type Game, RuleError, type Seat, takeMove, updateFor } from '@skiptable/engine';
import type { Referee, Report, Update } from '@skiptable/machines';

const SEATS: readonly Seat[] = [{ kind: 'human' }, { kind: 'expert' }];

/**
 * Referees one try at a puzzle. `judge` is given the moves after each one, and the round ends at its verdict: won by the
 * first seat if the puzzle is solved. There is no record, since there is no game to keep.
 */
export function puzzleReferee(
  game: Game,
  position: unknown,
  judge: (moves: readonly string[]) => Finding['verdict'],
): Referee {
  let match = beginMatch(game, { seats: SEATS, seed: 'puzzle', position });
  let moves: readonly string[] = [];
  let verdict: Finding['verdict'] = null;
  let report: (report: Report) => void = () => {};

  function see(cause: Update['cause']): Update {
    const update = { cause, canUndo: false, ...updateFor(game, match, 0) };
    if (!verdict) return update;
    const outcome = verdict === 'solved' ? { winners: [0], scores: [1, 0] } : { winners: [1], scores: [0, 1] };
    return { ...update, legal: [], outcome, standing: { ...update.standing, outcome } };
  }

  return {
    game,
    seats: SEATS,
    target: undefined,
    movers: ['person', 'expert'],
    record: () => null,
    look: () => see('jump'),
    open(_, listener) {
      report = listener;
      report({ type: 'update', update: see('jump') });
      return () => {
        report = () => {};
      };
    },
    play(seat, text) {
      try {
        match = takeMove(game, match, { seat, text });
      } catch (error) {
        if (error instanceof RuleError) return report({ type: 'refused', error });
        throw error;
      }
      moves = [...moves, match.move?.text ?? text];
      verdict = judge(moves);
      report({ type: 'update', update: see('move') });
    },
    undo() {},
    nextRound() {},
  };
}
