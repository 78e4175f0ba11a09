import { type Game, type MatchState, nextRound, RuleError, recordOf, takeMove, updateFor } from '@skiptable/engine';
import type { Referee, Report, Update } from './referee.ts';
import { seedOfRound } from './seeds.ts';
import { undoPoint } from './undo.ts';

/** The referee that holds the match itself. It goes on from the last of these moments. */
export function localReferee(game: Game, moments: Iterable<MatchState>, undoAllowed: boolean): Referee {
  /** The present round, from its deal. */
  let history: MatchState[] = [];
  for (const match of moments) {
    if (match.move) history.push(match);
    else history = [match];
  }
  const { seats, target, rounds } = recordOf(now());
  let report: (report: Report) => void = () => {};

  function now(): MatchState {
    const match = history.at(-1);
    if (!match) throw new Error('A round always has its deal');
    return match;
  }

  const see = (cause: Update['cause'], seat: number | null): Update => ({
    cause,
    ...updateFor(game, now(), seat),
    canUndo: undoAllowed && undoPoint(game, seats, history) !== null,
  });

  return {
    game,
    seats,
    target,
    movers: seats.map(({ kind }) => (kind === 'human' ? 'person' : kind)),
    record: () => recordOf(now()),
    look: (viewer) => see('jump', viewer),
    open(viewer, listener) {
      report = listener;
      report({ type: 'update', update: see(history.length === 1 ? 'deal' : 'jump', viewer) });
      return () => {
        if (report === listener) report = () => {};
      };
    },
    play(seat, text, viewer) {
      try {
        history.push(takeMove(game, now(), { seat, text }));
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        return report({ type: 'refused', error });
      }
      report({ type: 'update', update: see('move', viewer) });
    },
    undo(viewer) {
      const point = undoAllowed ? undoPoint(game, seats, history) : null;
      if (point !== null) history.length = point;
      report({ type: 'update', update: see('jump', viewer) });
    },
    nextRound() {
      const [match, opening] = [now(), rounds[0]];
      if (match.outcome && opening) history = [nextRound(game, match, seedOfRound(opening.seed, match.round + 1))];
    },
  };
}
