/** One part of an observation. */
export interface Part {
  readonly start: number;
  /** Its dimensions, of which the last varies fastest. */
  readonly shape: readonly number[];
  /** What its counts are divided by, which is the most that they can be in a dealt game. */
  readonly most: number;
}

/** Where an observation is written, before it is divided. */
export type Counts = Uint8Array | Float32Array;

/** What one game brings to an encoding, for one set of options. */
export interface Encoder<View> {
  /** Goes up whenever an action or a number of the observation changes its place or its meaning. */
  readonly version: number;
  readonly actions: readonly string[];
  readonly layout: Readonly<Record<string, Part>>;
  /** Whether a view is one of this game, at a table of this size. */
  fits(view: View): boolean;
  /** Writes what `seat` sees as whole numbers, into a list that is all zeros. */
  write(view: View, seat: number, into: Counts): void;
}

/** How many numbers a part of this shape has. */
export const lengthOf = (shape: readonly number[]) => shape.reduce((a, b) => a * b, 1);

/** Gives a function that places each part after the one before. */
export function partPlacer(): (shape: number[], most?: number) => Part {
  let end = 0;
  return (shape, most = 1) => {
    const start = end;
    end += lengthOf(shape);
    return { start, shape, most };
  };
}
