import type { Game, Outcome, Step, TableOptions } from './game.ts';
import { type Standing, standing } from './match.ts';
import { checkRecord, type GameRecord } from './record.ts';
import { RuleError } from './rule-error.ts';

/** A moment of a round: the deal, or the table after a move. */
export interface Moment<State, Event> extends Step<State, Event> {
  /** The move that led here, in its standard form. `null` for the deal. */
  readonly move: { readonly seat: number; readonly text: string } | null;
}

/** The same refusal, as a fault of one field of the record. */
function blame(error: unknown, field: string, params = {}): unknown {
  if (!(error instanceof RuleError)) return error;
  return checkRecord.fault(field, `is refused: ${error.message}`, { reason: error.code, ...params });
}

function deal<State, Event>(game: Game<State, unknown, unknown, Event>, record: GameRecord, index: number) {
  const round = record.rounds[index];
  if (!round) throw checkRecord.fault(`rounds[${index}]`, 'is missing');
  if (record.game !== game.id) throw checkRecord.wrong('game', `"${game.id}"`, record.game);
  let field = 'options';
  let step: Step<State, Event>;
  try {
    const options: TableOptions = game.resolveOptions(record.options);
    field = `rounds[${index}].${round.position === undefined ? 'first' : 'position'}`;
    step =
      round.position === undefined
        ? game.setup({ ...options, first: round.first }, round.seed)
        : { state: game.fromPosition(round.position, round.seed), events: [] };
  } catch (error) {
    throw blame(error, field);
  }
  const players = game.players(step.state);
  if (record.seats.length !== players) throw checkRecord.wrong('seats', `a list of ${players}`, record.seats);
  return { step, moves: round.moves };
}

/** Plays one round of a record, yielding the deal and then each move. Throws at the first move that is wrong. */
export function* replayRound<State, Event>(
  game: Game<State, unknown, unknown, Event>,
  record: GameRecord,
  index: number,
): Generator<Moment<State, Event>, void, void> {
  let { step, moves } = deal(game, record, index);
  yield { ...step, move: null };
  for (const [i, written] of moves.entries()) {
    const seat = game.turn(step.state);
    let text: string;
    try {
      const move = game.parseMove(written);
      step = game.play(step.state, move);
      text = game.formatMove(move);
    } catch (error) {
      const move = written.slice(0, 40);
      throw blame(error, `rounds[${index}].moves[${i}]`, { round: index + 1, number: i + 1, move });
    }
    yield { state: step.state, events: step.events, move: { seat, text } };
  }
}

/** Plays a whole record, checking it against the rules: its last moment, and where the match stands. */
export function replay<State, Event>(
  game: Game<State, unknown, unknown, Event>,
  record: GameRecord,
): Moment<State, Event> & { readonly standing: Standing } {
  if (record.target !== undefined && !game.match) {
    throw checkRecord.fault('target', `is set, but ${game.id} has no matches`);
  }
  const outcomes: Outcome[] = [];
  let last: Moment<State, Event> | undefined;
  for (const index of record.rounds.keys()) {
    if (outcomes.length < index) throw checkRecord.fault(`rounds[${index}]`, 'follows a round that is not finished');
    if (standing(game, record, outcomes).outcome) throw checkRecord.fault(`rounds[${index}]`, 'follows the last round');
    for (const moment of replayRound(game, record, index)) last = moment;
    const outcome = last && game.outcome(last.state);
    if (outcome) outcomes.push(outcome);
  }
  if (!last) throw checkRecord.fault('rounds', 'is empty');
  return { ...last, standing: standing(game, record, outcomes) };
}
