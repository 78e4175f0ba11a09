import type { Outcome, TableOptions } from '../core/game.ts';
import type { Random } from '../core/random.ts';

/** A number from 1 to 12, or a wild. */
export type Card = number | 'W';

/** The three points on which tables differ. */
export interface SkipBoRules {
  /** What opens an empty slot: any card, or only a 1 or a wild. */
  readonly opening: 'any' | 'one';
  /**
   * Whether a finished pile is shuffled into the draw pile at once, or waits until that is empty. With `'restart'` it is
   * shuffled in at once, and the draw pile's top card starts its slot again.
   */
  readonly completed: 'reshuffle' | 'aside' | 'restart';
  /** Whether a player who has built may end the turn without a discard. */
  readonly discard: 'optional' | 'required';
}

/** The options of Skip-Bo, which seats 2–6. `opening`, `completed` and `discard` each change that point of `rules`. */
export interface SkipBoOptions extends TableOptions, Partial<SkipBoRules> {
  /** Cards in each stock, 10–30. The default is 30, or 20 for five and six players. */
  readonly stock?: number;
  /** In place of `stock`: one size for each seat, 5–30. */
  readonly stocks?: readonly number[];
  /** Four or six play in pairs, with the partner opposite. */
  readonly partners?: boolean;
  /** The default is `'open'`; `'classic'` is the boxed game. */
  readonly rules?: 'open' | 'classic' | SkipBoRules;
}

export interface Player<Face> {
  readonly stock: readonly Face[];
  readonly hand: readonly Face[];
  readonly discards: readonly (readonly Card[])[];
}

export interface Build {
  readonly cards: readonly Card[];
  /** The number that the pile shows; 0 for an empty slot. */
  readonly value: number;
}

export interface SkipBoTable<Face> {
  readonly rules: SkipBoRules;
  readonly draw: readonly Face[];
  readonly aside: readonly Card[];
  readonly builds: readonly Build[];
  readonly players: readonly Player<Face>[];
  readonly turn: number;
  /** Cards built this turn. */
  readonly played: number;
  /** Passes in a row. */
  readonly passes: number;
  /** Present when the seats play in pairs. */
  readonly partners?: true;
}

/** A Skip-Bo table as plain JSON. Piles are listed bottom first. In a view, a hidden card is `null`. */
export type SkipBoPosition = SkipBoTable<Card | null>;

/** A game of Skip-Bo. Its fields are private to the engine. */
export interface SkipBoState extends SkipBoTable<Card> {
  readonly random: Random;
}

/** With `partner`, the pile is the mover's partner's. */
export type Source =
  | { readonly from: 'stock'; readonly partner?: true }
  | { readonly from: 'hand'; readonly card: Card }
  | { readonly from: 'discard'; readonly pile: number; readonly partner?: true };

/** One card moved, or the end of a turn. Its fields are private to the engine: use `parseMove` and `formatMove`. */
export type SkipBoMove =
  | { readonly type: 'build'; readonly source: Source; readonly pile: number; readonly as: number | null }
  | { readonly type: 'discard'; readonly source: Source; readonly pile: number }
  | { readonly type: 'end' };

/** What happens in Skip-Bo. Seats and piles count from 0. Later releases may add events. */
export type SkipBoEvent =
  | { readonly type: 'start'; readonly players: number; readonly rules: SkipBoRules; readonly partners?: true }
  | { readonly type: 'shuffle'; readonly count: number }
  /** With unequal `stocks`, `stock` is the largest. */
  | { readonly type: 'deal'; readonly stock: number; readonly stocks?: readonly number[] }
  | { readonly type: 'reveal'; readonly seat: number; readonly card: Card }
  | { readonly type: 'draw'; readonly seat: number; readonly cards: readonly (Card | null)[] }
  | {
      readonly type: 'build';
      readonly seat: number;
      readonly source: Source;
      readonly card: Card;
      readonly pile: number;
      readonly value: number;
    }
  | { readonly type: 'complete'; readonly pile: number; readonly to: 'draw' | 'aside' }
  /** `card` is `null` if the slot stays empty, because the draw pile's top card could not start it. */
  | { readonly type: 'restart'; readonly pile: number; readonly card: Card | null; readonly value: number }
  | { readonly type: 'discard'; readonly seat: number; readonly card: Card; readonly pile: number }
  | { readonly type: 'pass'; readonly seat: number }
  | { readonly type: 'turn'; readonly seat: number }
  | ({ readonly type: 'over'; readonly reason: 'stock' | 'blocked' } & Outcome);
