import type { Puzzle } from '@skiptable/bots/puzzles';
import type { Say } from '../../games/puzzles/words/words.ts';
import { at } from '../../kit/at.ts';
import { isSolved } from '../../modes/puzzle/next.ts';
import type { PuzzleResults } from '../../profile/puzzles.ts';

const NAMES = ['grade.1', 'grade.2', 'grade.3', 'grade.4', 'grade.5'] as const;

export const gradeName = (grade: number, say: Say) => say(at(NAMES, grade - 1));

/** Each grade's puzzles, and how many of them are solved. */
export const byGrade = (all: readonly Puzzle[], results: PuzzleResults | null) =>
  NAMES.map((_, i) => {
    const puzzles = all.filter(({ grade }) => grade === i + 1);
    const count = puzzles.filter((puzzle) => isSolved(results, puzzle)).length;
    return { grade: i + 1, puzzles, count, total: puzzles.length };
  });
