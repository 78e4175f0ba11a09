/** The bots' levels, weakest first. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

/** How well a bot plays. */
export type Level = (typeof LEVELS)[number];

/** What a bot is asked for. */
export interface ThinkOptions {
  readonly level: Level;
  /** A finer measure, from 1 to 10 with fractions allowed. It outranks `level` with any bot that knows it. */
  readonly skill?: number | undefined;
  /** Decides between moves that the bot likes equally. Never derive it from the deal's seed. */
  readonly seed?: string;
  /** Answer within this time. Without it the level does a fixed amount of work, and repeats itself exactly. */
  readonly timeMs?: number;
  /** The share of that fixed work to do, above 0 and up to 1: a quicker answer, and the same in every browser. */
  readonly effort?: number;
}

/** A bot's answer. */
export interface Plan<Move = unknown> {
  /** One or more legal moves, never past the end of the turn or a move that turns up something hidden. */
  readonly moves: Move[];
  /** Why, as a code with parameters that the host puts into words. */
  readonly reason?: { readonly code: string; readonly params: Readonly<Record<string, string | number>> };
}

/** A bot's own plan, set beside moves that were played. */
interface Review<Move = unknown> extends Plan<Move> {
  /** How much worse those moves were: 0 or more, in units of the bot's own. */
  readonly loss: number;
  /** Each seat's chance of winning the round after the plan, and after those moves, going by the view alone. */
  readonly chances?: { readonly plan: readonly number[]; readonly played: readonly number[] };
}

/** A computer player for one game. */
export interface Bot<Position = unknown, Move = unknown> {
  /** The `id` of the game that it plays. */
  readonly game: string;
  /** Searches from the mover's view. It yields now and then, so that the caller can pause it. */
  think(view: Position, options: ThinkOptions): Generator<void, Plan<Move>, void>;
  /** Weighs moves that were played from this view, up to the end of the turn or the first that turned up something hidden. */
  review?(view: Position, played: readonly Move[], options: ThinkOptions): Generator<void, Review<Move>, void>;
  /** From the mover's view, each seat's chance of winning the round if all play as well as `hard`. They sum to 1. */
  chances?(view: Position, options?: Partial<ThinkOptions>): Generator<void, number[], void>;
}
