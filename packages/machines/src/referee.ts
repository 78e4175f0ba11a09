import type { Game, GameRecord, Level, Outcome, RuleError, Seat, Standing } from '@skiptable/engine';

/** The table as one seat may see it, and how it got there. It holds no hidden card and no seed. */
export interface Update<Position = unknown, Event = unknown> {
  /** `deal` and `move` come with events to animate; a `jump` (resume, undo, another seat's view) is just shown. */
  readonly cause: 'deal' | 'move' | 'jump';
  /** Whose view this is; `null` for a spectator's. */
  readonly seat: number | null;
  /** The seat to move. */
  readonly turn: number;
  /** Who moved last, and their moves in that turn so far; `null` before the first move. */
  readonly last: { readonly seat: number; readonly moves: readonly string[] } | null;
  /** How many moves this round has had. */
  readonly moves: number;
  /** The round, from 1. */
  readonly round: number;
  readonly view: Position;
  /** The events of the last move, or of the deal. */
  readonly events: readonly Event[];
  /** The texts of the legal moves; empty unless `seat` is the mover. */
  readonly legal: readonly string[];
  readonly canUndo: boolean;
  /** This round's result, once it has one. */
  readonly outcome: Outcome | null;
  /** The match so far, this round included once it is over. */
  readonly standing: Standing;
}

/** An update of this game, or of any of a union of games, with its own view and events. */
export type UpdateOf<G extends Game> = Update<ReturnType<G['view']>, ReturnType<G['redact']>>;

/** What a referee tells the play machine. */
export type Report = { type: 'update'; update: Update } | { type: 'refused'; error: RuleError };

/** Holds the truth of one match, at this device or elsewhere. `viewer` says whose view the next report carries. */
export interface Referee {
  readonly game: Game;
  readonly seats: readonly Seat[];
  readonly target: number | undefined;
  /** Who moves for each seat: a person at this device, a bot that runs here, or somebody elsewhere. */
  readonly movers: readonly ('person' | 'remote' | Level)[];
  /** Reports the present round, and all that follows in it. Returns the way to stop listening. */
  open(viewer: number | null, report: (report: Report) => void): () => void;
  /** The table as it stands. */
  look(viewer: number | null): Update;
  play(seat: number, move: string, viewer: number | null): void;
  undo(viewer: number | null): void;
  nextRound(): void;
  /** The whole record, seeds and all; `null` where it is kept secret. */
  record(): GameRecord | null;
}
