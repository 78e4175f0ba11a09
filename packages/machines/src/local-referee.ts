import {
  type Game,
  type GameRecord,
  type Moment,
  type Round,
  RuleError,
  replay,
  replayRound,
  standing,
} from '@skiptable/engine';
import type { Referee, Report, Update } from './referee.ts';
import { seedOfRound } from './seeds.ts';
import { undoPoint } from './undo.ts';

/** The referee that holds the engine's state itself. Throws a `RuleError` if the record is not a legal game. */
export function localReferee(game: Game, start: GameRecord, undoAllowed: boolean): Referee {
  const { seats, target } = start;
  const earlier = replay(game, start).standing.rounds.slice(0, start.rounds.length - 1);
  let rounds = start.rounds;
  let history = [...replayRound(game, start, rounds.length - 1)];
  let report: (report: Report) => void = () => {};

  function now(): Moment<unknown, unknown> {
    const moment = history.at(-1);
    if (!moment) throw new Error('A round always has its deal');
    return moment;
  }

  const movesFrom = (index: number) => history.slice(index).flatMap(({ move }) => move?.text ?? []);

  function record(): GameRecord {
    const moves = movesFrom(0);
    return { ...start, rounds: rounds.map((round, i): Round => (i < rounds.length - 1 ? round : { ...round, moves })) };
  }

  function see(cause: Update['cause'], seat: number | null): Update {
    const { state, events, move } = now();
    const turn = game.turn(state);
    const outcome = game.outcome(state);
    return {
      cause,
      seat,
      turn,
      last: move && { seat: move.seat, moves: movesFrom(history.findLastIndex((m) => m.move?.seat !== move.seat) + 1) },
      moves: history.length - 1,
      round: rounds.length,
      view: game.view(state, seat),
      events: events.map((event) => game.redact(event, seat)),
      legal: seat === turn ? game.legalMoves(state).map((legal) => game.formatMove(legal)) : [],
      canUndo: undoAllowed && undoPoint(game, seats, history) !== null,
      outcome,
      standing: standing(game, start, outcome ? [...earlier, outcome] : earlier),
    };
  }

  return {
    game,
    seats,
    target,
    movers: seats.map(({ kind }) => (kind === 'human' ? 'person' : kind)),
    record,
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
        // Refused before the engine sees it: the engine's reason could spell out the mover's hand.
        if (seat !== game.turn(now().state)) throw notYourTurn();
        const move = game.parseMove(text);
        history.push({ ...game.play(now().state, move), move: { seat, text: game.formatMove(move) } });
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
      const outcome = game.outcome(now().state);
      const [opening] = rounds;
      if (!outcome || !opening) return;
      const first = ((rounds.at(-1) ?? opening).first + 1) % seats.length;
      earlier.push(outcome);
      rounds = [...record().rounds, { seed: seedOfRound(opening.seed, rounds.length + 1), first, moves: [] }];
      history = [...replayRound(game, { ...start, rounds }, rounds.length - 1)];
    },
  };
}

export const notYourTurn = () => new RuleError('not-your-turn', 'It is not your turn');
