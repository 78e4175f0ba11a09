/** A position with a goal for the seat to move, as `puzzles/<game>.json` lists it. */
export interface Puzzle {
  /** Names the same puzzle for good. */
  readonly id: string;
  /** From 1, the easiest, to 5. */
  readonly grade: number;
  /** `capture`, `set` or `win`. */
  readonly goal: string;
  /** The skippers to take, or the sets to reach. */
  readonly count?: number | undefined;
  readonly position: unknown;
  /** One whole turn that solves it. */
  readonly solution: readonly string[];
}

/** What a solver needs of a puzzle. */
export type Task = Pick<Puzzle, 'goal' | 'count' | 'position'>;

export type Verdict = 'solved' | 'failed' | null;

/** A puzzle's goal, in the terms of its game. */
export interface Goal<State> {
  readonly start: State;
  /** How the puzzle stands, and a key that is the same wherever the same play is left. */
  read(state: State): { readonly verdict: Verdict; readonly key: string };
  /** Whether a move fails at once, wherever it is made. */
  givesUp(move: string): boolean;
}
