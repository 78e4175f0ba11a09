// The one match. Whoever referees, at a device, on a server or in a replay, goes through these functions.
import type { Game, Outcome, Step, TableOptions } from './game.ts';
import { seedRandom, shuffle } from './random.ts';
import { asRecordError, checkRecord, type GameRecord, type Round, readRecord, type Seat } from './record.ts';
import { gameOver, RuleError } from './rule-error.ts';
import { type Standing, standing } from './standing.ts';

/** A moment of a round: the deal, or the table after a move. */
export interface Moment<State, Event> extends Step<State, Event> {
  /** The move that led here, in its standard form. `null` for the deal. `standIn` marks a bot's move for a person. */
  readonly move: { readonly seat: number; readonly text: string; readonly standIn?: true } | null;
}

/** Moves, newest first. Each points at those before it, so that adding one costs the same in any length of game. */
export interface Played {
  readonly move: NonNullable<Moment<unknown, unknown>['move']>;
  readonly count: number;
  readonly before: Played | null;
}

type RecordHeader = Omit<GameRecord, 'rounds'>;
type Deal = Pick<Round, 'seed' | 'first' | 'position'>;

/** A match at one moment, with nothing hidden. It never changes: an earlier one is an undo. */
export interface MatchState<State = unknown, Event = unknown> extends Moment<State, Event> {
  /** The round, from 1. */
  readonly round: number;
  /** This round's result, once it has one. */
  readonly outcome: Outcome | null;
  /** The match so far, this round included once it is over. */
  readonly standing: Standing;
  /** Private to the engine: use `recordOf`. */
  readonly log: {
    readonly table: RecordHeader;
    readonly earlier: readonly Round[];
    readonly deal: Deal;
    readonly played: Played | null;
  };
}

/** Any game whose states and events are these. */
export type GameOf<State, Event> = Game<State, unknown, unknown, Event>;

function lay<State, Event>(
  game: GameOf<State, Event>,
  table: RecordHeader,
  deal: Deal,
  index: number,
): Step<State, Event> {
  if (table.game !== game.id) throw checkRecord.wrong('game', `"${game.id}"`, table.game);
  let field = 'options';
  try {
    const options: TableOptions = game.resolveOptions(table.options);
    field = `rounds[${index}].${deal.position === undefined ? 'first' : 'position'}`;
    return deal.position === undefined
      ? game.setup({ ...options, first: deal.first }, deal.seed)
      : { state: game.fromPosition(deal.position, deal.seed), events: [] };
  } catch (error) {
    throw asRecordError(error, field);
  }
}

function scored(game: Game, table: RecordHeader, before: Standing, state: unknown) {
  const outcome = game.outcome(state);
  return { outcome, standing: outcome ? standing(game, table, [...before.rounds, outcome]) : before };
}

/** The start of the round that follows the `earlier` ones, of which the finished had these outcomes. */
export function dealRound<State, Event>(
  game: GameOf<State, Event>,
  table: RecordHeader,
  { seed, first, position }: Deal,
  earlier: readonly Round[] = [],
  outcomes: readonly Outcome[] = [],
): MatchState<State, Event> {
  const deal = { seed, first, ...(position !== undefined && { position }) };
  const { state, events } = lay(game, table, deal, earlier.length);
  const players = game.players(state);
  if (table.seats.length !== players) throw checkRecord.wrong('seats', `a list of ${players}`, table.seats);
  const score = scored(game, table, standing(game, table, outcomes), state);
  return {
    state,
    events,
    move: null,
    round: earlier.length + 1,
    ...score,
    log: { table, earlier, deal, played: null },
  };
}

export function headerOf(game: Game, { rounds: _, ...table }: GameRecord): RecordHeader {
  if (table.target === undefined || game.match) return table;
  throw checkRecord.fault('target', `is set, but ${game.id} has no matches`);
}

/** A position's rules outrank the options. A record that has dealt a round from its options keeps them as they are. */
function headerForDeals(game: Game, { state, log: { table, earlier, deal } }: MatchState): RecordHeader {
  const dealtAlready = [...earlier, deal].some(({ position }) => position === undefined);
  if (dealtAlready) return table;
  const options = Object.entries({ ...table.options, ...game.optionsIn?.(state) });
  return { ...table, options: Object.fromEntries(options.filter(([, value]) => value !== undefined)) };
}

/** It has a generator of its own, so the deal is the same whoever starts. */
function drawFirst(seats: readonly Seat[], seed: string): number {
  const [[first = 0]] = shuffle([...seats.keys()], seedRandom(`first/${seed}`));
  return first;
}

/** A match's options, where the seed may be left to say who starts. */
type Chosen<Options> = Omit<Options, 'first'> & { readonly first?: number | 'random' | undefined };

/** Deals the first round, or starts it from a position, whose rules then hold for the whole match. */
export function beginMatch<State, Event, Options extends TableOptions>(
  game: Game<State, unknown, unknown, Event, Options>,
  choice: {
    readonly seats: readonly Seat[];
    readonly seed: string;
    readonly options?: Chosen<NoInfer<Options>> | undefined;
    readonly target?: number | undefined;
    readonly position?: unknown;
  },
): MatchState<State, Event>;
export function beginMatch(
  game: Game,
  {
    seats,
    seed,
    options: chosen,
    target,
    position,
  }: Pick<RecordHeader, 'seats'> & Partial<Omit<RecordHeader, 'options'> & Deal & { options: Chosen<TableOptions> }>,
): MatchState {
  const first = chosen?.first === 'random' ? drawFirst(seats, String(seed)) : chosen?.first;
  const options = game.resolveOptions({ ...chosen, first, players: seats.length });
  const deal = { seed: checkRecord.text(seed, 'rounds[0].seed'), first: options.first, position };
  const record = readRecord({ format: 1, game: game.id, options, seats, target, rounds: [{ ...deal, moves: [] }] });
  const match = dealRound(game, headerOf(game, record), deal);
  return { ...match, log: { ...match.log, table: headerForDeals(game, match) } };
}

/** Makes a seat's move, or throws a `RuleError`. `standIn` records that a bot made it for that seat's person. */
export function takeMove<State, Event>(
  game: GameOf<State, Event>,
  match: NoInfer<MatchState<State, Event>>,
  { seat, text, standIn }: { readonly seat: number; readonly text: string; readonly standIn?: boolean | undefined },
): MatchState<State, Event> {
  // Refused before the rules see it: their reason could spell out the mover's hand.
  if (seat !== game.turn(match.state)) throw new RuleError('not-your-turn', 'It is not your turn');
  const parsed = game.parseMove(text);
  const { state, events } = game.play(match.state, parsed);
  const move = { seat, text: game.formatMove(parsed), ...(standIn && { standIn }) };
  const { round, log } = match;
  const played = { move, count: (log.played?.count ?? 0) + 1, before: log.played };
  return { state, events, move, round, ...scored(game, log.table, match.standing, state), log: { ...log, played } };
}

/** Deals the next round of a match from this seed. The first player moves on a seat. */
export function nextRound<State, Event>(
  game: GameOf<State, Event>,
  match: NoInfer<MatchState<State, Event>>,
  seed: string,
): MatchState<State, Event> {
  if (match.standing.outcome) throw gameOver();
  if (!match.outcome) throw new RuleError('round-goes-on', 'This round is not over');
  const table = headerForDeals(game, match);
  const first = (match.log.deal.first + 1) % table.seats.length;
  return dealRound(game, table, { seed, first }, recordOf(match).rounds, match.standing.rounds);
}

/** The match so far as a record, seeds and all. */
export function recordOf({ log: { table, earlier, deal, played } }: MatchState): GameRecord {
  const made: Played['move'][] = [];
  for (let one = played; one; one = one.before) made.push(one.move);
  made.reverse();
  const standIns = made.flatMap(({ standIn }, index) => (standIn ? index : []));
  const round = { ...deal, moves: made.map(({ text }) => text), ...(standIns.length > 0 && { standIns }) };
  return { ...table, rounds: [...earlier, round] };
}
