import { dealRound, type GameOf, headerOf, type MatchState, type Moment, recordOf, takeMove } from './match.ts';
import { asRecordError, checkRecord, type GameRecord, type Round } from './record.ts';
import type { Standing } from './standing.ts';

/** Yields a round's start and each of its moves, and returns the last. */
function* playOut<State, Event>(game: GameOf<State, Event>, dealt: MatchState<State, Event>, round: Round) {
  const standIns = new Set(round.standIns);
  let match = dealt;
  yield match;
  for (const [i, text] of round.moves.entries()) {
    try {
      match = takeMove(game, match, { seat: game.turn(match.state), text, standIn: standIns.has(i) });
    } catch (error) {
      const where = { round: match.round, number: i + 1, move: text.slice(0, 40) };
      throw asRecordError(error, `rounds[${match.round - 1}].moves[${i}]`, where);
    }
    yield match;
  }
  return match;
}

/** Plays a whole record, yielding the match at each deal and after each move. Throws at the first thing that is wrong. */
export function* replayMatch<State, Event>(
  game: GameOf<State, Event>,
  record: GameRecord,
): Generator<MatchState<State, Event>, void, void> {
  const table = headerOf(game, record);
  let match: MatchState<State, Event> | undefined;
  for (const [index, round] of record.rounds.entries()) {
    if (match && !match.outcome) throw checkRecord.fault(`rounds[${index}]`, 'follows a round that is not finished');
    if (match?.standing.outcome) throw checkRecord.fault(`rounds[${index}]`, 'follows the last round');
    const dealt = dealRound(game, table, round, match && recordOf(match).rounds, match?.standing.rounds);
    match = yield* playOut(game, dealt, round);
  }
}

/** Plays one round of a record, yielding the deal and then each move. Throws at the first move that is wrong. */
export function* replayRound<State, Event>(
  game: GameOf<State, Event>,
  { rounds, ...table }: GameRecord,
  index: number,
): Generator<Moment<State, Event>, void, void> {
  const round = rounds[index];
  if (!round) throw checkRecord.fault(`rounds[${index}]`, 'is missing');
  const dealt = dealRound(game, table, round, rounds.slice(0, index));
  for (const { state, events, move } of playOut(game, dealt, round)) yield { state, events, move };
}

/** Plays a whole record, checking it against the rules: its last moment, and where the match stands. */
export function replay<State, Event>(
  game: GameOf<State, Event>,
  record: GameRecord,
): Moment<State, Event> & { readonly standing: Standing } {
  let last: MatchState<State, Event> | undefined;
  for (const match of replayMatch(game, record)) last = match;
  if (!last) throw checkRecord.fault('rounds', 'is empty');
  const { state, events, move, standing } = last;
  return { state, events, move, standing };
}
