// What a board offers, counted exactly: a reason states facts, where the search may cut corners.
import { type Board, COLOURS, EMPTY, STEPS } from './board.ts';
import type { Hop } from './turns.ts';

export type Turn = readonly Hop[];

/** A skipper can have millions of chains. Past this many, nothing is said of what a board offers. */
const MOST_TURNS = 600;

/** The colours, as places in `COLOURS`. */
export const HUES = /* @__PURE__ */ COLOURS.map((_, colour) => colour);

/** Every turn of these skippers, or `null` if there are too many to count. */
export function turnsOf(board: Board, hoppers: readonly number[]): Turn[] | null {
  const { cells } = board;
  const turns: Turn[] = [];
  function walk(from: number, before: Turn) {
    for (const step of STEPS) {
      if (turns.length > MOST_TURNS || !board.canHop(from, step)) continue;
      const taken = cells[from + step];
      const turn = [...before, { from, step, taken }];
      turns.push(turn);
      cells[from + step] = EMPTY;
      walk(from + 2 * step, turn);
      cells[from + step] = taken;
    }
  }
  for (const from of hoppers) {
    const hopper = cells[from];
    cells[from] = EMPTY;
    walk(from, []);
    cells[from] = hopper;
  }
  return turns.length > MOST_TURNS ? null : turns;
}

/** Looks at the board as a turn leaves it, and puts it back. */
export function after<T>(board: Board, seat: number, turn: Turn, look: () => T): T {
  for (const { from, step } of turn) board.hop(seat, from, step);
  const seen = look();
  for (const { from, step, taken } of turn.toReversed()) board.unhop(seat, from, step, taken);
  return seen;
}

export const takes = (turn: Turn, colour: number) => turn.some(({ taken }) => taken === colour);

/** The colours that a seat's next set lacks. */
export const lackedBy = (board: Board, seat: number) =>
  HUES.filter((colour) => board.stacks[5 * seat + colour] === board.sets(seat));

/** How many skippers of a colour are on the board. */
export const countOf = (board: Board, colour: number) => board.cells.filter((cell) => cell === colour).length;

/** The best that a seat could do by one turn. */
export interface Offer {
  readonly longest: number;
  readonly completesSet: boolean;
  /** Of the colours that its next set lacks, those that some turn takes. */
  readonly needed: readonly number[];
}

export function offerTo(board: Board, seat: number): Offer | null {
  const turns = turnsOf(board, board.hoppers());
  const lacked = lackedBy(board, seat);
  return (
    turns && {
      longest: turns.reduce((most, { length }) => Math.max(most, length), 0),
      completesSet: turns.some((turn) => lacked.every((colour) => takes(turn, colour))),
      needed: lacked.filter((colour) => turns.some((turn) => takes(turn, colour))),
    }
  );
}

/** A plan, with what else the mover could do, and what it leaves. */
export interface Scene {
  readonly board: Board;
  readonly seat: number;
  readonly next: number;
  readonly plan: Turn;
  /** Every turn of the mover's, among them in a chain the one with no more hops. */
  readonly turns: readonly Turn[];
  /** What the plan offers to the next seat. */
  readonly left: Offer;
}
