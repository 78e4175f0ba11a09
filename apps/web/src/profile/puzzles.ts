import * as v from 'valibot';
import { COUNT, DATE, FORMAT } from './storage.ts';

/** A puzzle's mark only ever rises. It is `CLEAN` if the first try solved it, with no help. */
export const [TRIED, SOLVED, CLEAN] = [1, 2, 3];

/** A day's puzzle: the tries that missed, the hints taken, and how it ended, once it has. */
const DAY = v.object({ date: DATE, misses: COUNT, hints: COUNT, end: v.optional(v.picklist(['solved', 'shown'])) });

export const PUZZLE_RESULTS = v.object({
  format: FORMAT,
  /** By the puzzles' ids. */
  marks: v.record(v.string(), v.pipe(COUNT, v.maxValue(CLEAN))),
  days: v.array(DAY),
});

export type PuzzleDay = v.InferOutput<typeof DAY>;
export type PuzzleResults = v.InferOutput<typeof PUZZLE_RESULTS>;

export const solvedCount = (results: PuzzleResults | null) =>
  Object.values(results?.marks ?? {}).filter((mark) => mark >= SOLVED).length;
