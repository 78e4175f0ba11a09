/**
 * How a player values captures. A pair is an amount at the end of the game, and what is added to it for the square root
 * of the captures that each seat can still expect.
 */
export interface Weights {
  /** How far above the scarcest colour a stack may be and still count. */
  readonly softness: readonly [number, number];
  /** What a skipper of any colour is worth: early on it may yet join a set, and at the end it only breaks a tie. */
  readonly spare: readonly [number, number];
  /** How much the colours that are still on the board count. */
  readonly foresight: number;
}

/** Likes any capture, prefers a colour that it lacks, and does not count what is left. */
export const SIMPLE_WEIGHTS: Weights = { softness: [0.8, 0.2], spare: [0.08, 0], foresight: 0 };

/** Plays for sets, but with little control over what it will be offered. */
export const SET_WEIGHTS: Weights = { softness: [0.3, 0.3], spare: [0.05, 0.025], foresight: 1 };

/** For a deep search against one rival, which can fight for single colours. */
export const DEEP_SEARCH_WEIGHTS: Weights = { softness: [0.22, 0.22], spare: [0.02, 0.013], foresight: 1 };
