import type { Outcome, TableOptions } from '../core/game.ts';

/** A skipper's colour: red, orange, yellow, green or blue. */
export type Colour = 'R' | 'O' | 'Y' | 'G' | 'B';

/** The squares along a side of the board. */
export type Size = 8 | 10;

/** The options of Skippity, which seats 2–4. */
export interface SkippityOptions extends TableOptions {
  /** The default is 10; 8 is the small board. */
  readonly size?: Size;
}

/** A Skippity table as plain JSON. Nothing is hidden, so a view is the same. */
export interface SkippityPosition {
  /** Ten rows of ten letters, or eight of eight, the highest rank first; `.` is an empty square. */
  readonly board: readonly string[];
  /** Each seat's skippers, in the order `ROYGB`. */
  readonly captured: readonly string[];
  readonly turn: number;
  /** The square of the skipper that may hop on. */
  readonly chain: string | null;
}

/** What happens in Skippity. Squares are named `a1` to `j10`. Later releases may add events. */
export type SkippityEvent =
  | { readonly type: 'deal'; readonly players: number; readonly board: readonly string[] }
  | { readonly type: 'lift'; readonly squares: readonly string[] }
  | { readonly type: 'hop'; readonly seat: number; readonly from: string; readonly to: string; readonly colour: Colour }
  | { readonly type: 'capture'; readonly seat: number; readonly square: string; readonly colour: Colour }
  | { readonly type: 'set'; readonly seat: number; readonly sets: number }
  | { readonly type: 'chain'; readonly square: string }
  | { readonly type: 'turn'; readonly seat: number }
  | ({ readonly type: 'over'; readonly reason: 'sets' | 'skippers' | 'shared' } & Outcome);

/** A game of Skippity. Its fields are private to the engine. */
export interface SkippityState {
  readonly size: Size;
  /** For each square, its colour's place in `ROYGB`, or -1. */
  readonly board: readonly number[];
  /** The same board as one number a row, with a bit for each skipper. */
  readonly rows: readonly number[];
  /** For each seat, how many it has of each colour. */
  readonly captured: readonly (readonly number[])[];
  readonly turn: number;
  readonly chain: number | null;
  readonly over: boolean;
}

/** One hop, or the end of a chain. Its fields are private to the engine: use `parseMove` and `formatMove`. */
export type SkippityMove =
  { readonly type: 'hop'; readonly from: number; readonly to: number } | { readonly type: 'stop' };
