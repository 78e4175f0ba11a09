import { addDays } from '../../profile/calendar.ts';
import type { Puzzles } from '../../profile/puzzles.ts';
import { puzzleId } from './ids.ts';

const DAY_MS = 86_400_000;

/** Grades 2 to 5 of the first 240, which no later puzzle changes. The stride visits each before any comes again. */
const [FIRST, POOL, STRIDE] = [49, 192, 53];

/** The id of the puzzle that everybody gets on this date. */
export const dailyPuzzle = (game: string, date: string) =>
  puzzleId(game, FIRST + (((Date.parse(date) / DAY_MS) * STRIDE) % POOL));

/** The day before this one, if its puzzle was opened on that day. It can still be finished. */
export const dayBefore = (puzzles: Puzzles, date: string) => puzzles.day(addDays(date, -1));
