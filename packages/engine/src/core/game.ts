/** How a game or a match ended. */
export interface Outcome {
  /** The seats that won; more than one when the win is shared. */
  readonly winners: readonly number[];
  /** One score for each seat. */
  readonly scores: readonly number[];
}

/** The options that every game takes. */
export interface TableOptions {
  /** How many seats there are. */
  readonly players?: number;
  /** The seat that moves first, from 0. */
  readonly first?: number;
}

/** An option as a link or a command line gives it: a whole number, or one of some names. `parseOption` reads one. */
export type OwnOption = { readonly about: string } /** With `perSeat` it is a list, which has one for each seat. */ & (
  | { readonly min: number; readonly max: number; readonly perSeat?: true }
  /** A `flag` is on or off, and its bare name means on. */
  | { readonly choices: readonly string[]; readonly flag?: true }
);

/** A state, and the events that led to it, in order. */
export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/**
 * The rules of one game, as pure functions. Members added in later releases will be optional.
 * With no type arguments it stands for any game.
 */
export interface Game<State = unknown, Move = unknown, Position = unknown, Event = unknown, Options = TableOptions> {
  /** The game's name in records. */
  readonly id: string;
  /** The least and the most seats. */
  readonly seats: { readonly min: number; readonly max: number };
  /** Whether one seat may know something that another may not. */
  readonly hides: boolean;
  /** Present if the game has matches: the usual target, and how many scoreless rounds in a row end one. */
  readonly match?: { readonly target: number; readonly scorelessRounds?: number };
  /** The game's options besides `players` and `first`, by name. */
  readonly ownOptions?: Readonly<Record<string, OwnOption>>;
  /** Checks the options and writes out every default. */
  resolveOptions(options?: Options): Options & Required<TableOptions>;
  /** Deals a game. The same options and seed always give the same deal. */
  setup(options: Options, seed: string): Step<State, Event>;
  /** How many seats the game has. */
  players(state: State): number;
  /** The seat to move. */
  turn(state: State): number;
  /** Each move that the mover may make, once; none when the game is over. */
  legalMoves(state: State): Move[];
  /** Makes a move, or throws a `RuleError` that says why not. Never changes its input. */
  play(state: State, move: Move): Step<State, Event>;
  /** The result, or `null` while the game goes on. */
  outcome(state: State): Outcome | null;
  /** What a seat may see. Seat `null` is a spectator. */
  view(state: State, seat: number | null): Position;
  /** An event as a seat may see it. */
  redact(event: Event, seat: number | null): Event;
  /** Whether an event turns up something that was hidden. */
  reveals(event: Event): boolean;
  /** Reads a move as people type it. */
  parseMove(text: string): Move;
  /** Writes a move in its one standard form. */
  formatMove(move: Move): string;
  /** The whole state as plain JSON, with nothing hidden and without its generator. */
  toPosition(state: State): Position;
  /** Checks an untrusted position and makes a state of it. The seed drives any later shuffle. */
  fromPosition(position: unknown, seed?: string): State;
  /** A state that gives this very view, its hidden cards dealt evenly from those unseen. The same seed gives the same state. */
  sample?(view: Position, seed: string): State;
  /** The options that a state holds, such as its rules. A match that starts from a position deals on with them. One that is `undefined` is off. */
  optionsIn?(state: State): Options;
}

/** A game that is known to have `sample`, as both of this package's do. */
export interface SampledGame<State, Move, Position, Event, Options>
  extends Game<State, Move, Position, Event, Options> {
  sample(view: Position, seed: string): State;
}
