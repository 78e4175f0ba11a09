import type { Puzzle } from '@skiptable/bots/puzzles';
import { type Puzzles, SOLVED } from '../../profile/puzzles.ts';

export const isSolved = (results: Puzzles, { id }: Puzzle) => results.markOf(id) >= SOLVED;

/** The next that is not solved: in the same grade if there is one, then in those above, then in any. */
export function nextPuzzle(all: readonly Puzzle[], results: Puzzles, from: Puzzle): Puzzle {
  const place = all.indexOf(from);
  const others = [...all.slice(place + 1), ...all.slice(0, place)];
  const open = others.filter((puzzle) => !isSolved(results, puzzle));
  const above = open.filter(({ grade }) => grade >= from.grade).sort((a, b) => a.grade - b.grade);
  return above[0] ?? open[0] ?? others[0] ?? from;
}
