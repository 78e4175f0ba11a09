import type { Puzzle } from '@skiptable/bots/puzzles';
import type { Translate } from '../../i18n/translate.ts';
import type { Puzzles } from '../../profile/puzzles.ts';
import { at } from '../../ui/at.ts';
import { isSolved } from './next.ts';

const GRADES = [1, 2, 3, 4, 5] as const;

export const gradeName = (grade: number, t: Translate) => t(`puzzles.grade.${at(GRADES, grade - 1)}`);

/** Each grade's puzzles, and how many of them are solved. */
export const byGrade = (all: readonly Puzzle[], results: Puzzles) =>
  GRADES.map((grade) => {
    const puzzles = all.filter((puzzle) => puzzle.grade === grade);
    const count = puzzles.filter((puzzle) => isSolved(results, puzzle)).length;
    return { grade, puzzles, count, total: puzzles.length };
  });
