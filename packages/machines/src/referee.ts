import type { Game, GameRecord, Level, RuleError, Seat, SeatUpdate } from '@skiptable/engine';

/** The table as one seat may see it, and how it got there. It holds no hidden card and no seed. */
export interface Update<Position = unknown, Event = unknown> extends SeatUpdate<Position, Event> {
  /** `deal` and `move` come with events to animate; a `jump` (resume, undo, another seat's view) is just shown. */
  readonly cause: 'deal' | 'move' | 'jump';
  readonly canUndo: boolean;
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
