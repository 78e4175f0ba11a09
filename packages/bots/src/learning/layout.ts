/** One part of an observation: where it starts, and its dimensions, of which the last varies fastest. */
export interface Part {
  readonly start: number;
  readonly shape: readonly number[];
}

/** What one game brings to an encoding, for one set of options. */
export interface Encoder<View> {
  /** Goes up whenever an action or a number of the observation changes its place or its meaning. */
  readonly version: number;
  readonly actions: readonly string[];
  readonly layout: Readonly<Record<string, Part>>;
  /** Whether a view is one of this game, at a table of this size. */
  fits(view: View): boolean;
  /** Writes what `seat` sees into an observation that is all zeros. */
  write(view: View, seat: number, observation: Float32Array): void;
}

export const lengthOf = (shape: readonly number[]) => shape.reduce((a, b) => a * b, 1);

/** Gives a function that places each part after the one before. */
export function partPlacer(): (...shape: number[]) => Part {
  let end = 0;
  return (...shape) => {
    const start = end;
    end += lengthOf(shape);
    return { start, shape };
  };
}
