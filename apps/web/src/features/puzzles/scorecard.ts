import { today } from '../../profile/calendar.ts';
import type { Profile } from '../../profile/profile.ts';
import { addPuzzleResults, dayIn } from '../../profile/puzzle-results.ts';
import { CLEAN, type PuzzleDay, SOLVED, TRIED } from '../../profile/puzzles.ts';
import { dailyPuzzle } from './daily.ts';

/** Stores how one puzzle goes, as it goes, so that a reload forgets no miss and no hint. */
export function createScorecard(profile: Profile, game: string, id: string) {
  const slot = profile.of(game).puzzles;
  /** The day's puzzle counts for that day, however it was opened and whenever it is finished. */
  const date = dailyPuzzle(game, today()) === id ? today() : null;
  let revealed = false;

  function note(mark: number, change: (day: PuzzleDay) => Partial<PuzzleDay>) {
    const day = date && (dayIn(slot.load(), date) ?? { date, misses: 0, hints: 0 });
    addPuzzleResults(slot, { marks: { [id]: mark }, days: day ? [{ ...day, ...change(day) }] : [] });
  }

  return {
    date,
    miss: () => note(TRIED, ({ misses }) => ({ misses: misses + 1 })),
    hint: () => note(TRIED, ({ hints }) => ({ hints: hints + 1 })),
    reveal() {
      revealed = true;
      note(TRIED, () => ({ end: 'shown' }));
    },
    /** Playing out the solution that was just shown solves nothing. */
    solve(): 'clean' | 'solved' | 'shown' {
      if (revealed) return 'shown';
      const isFirstTry = slot.load()?.marks[id] === undefined;
      note(isFirstTry ? CLEAN : SOLVED, () => ({ end: 'solved' }));
      return isFirstTry ? 'clean' : 'solved';
    },
  };
}
