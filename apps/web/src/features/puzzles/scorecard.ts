import { today } from '../../profile/calendar.ts';
import type { Profile } from '../../profile/profile.ts';
import { CLEAN, type PuzzleDay, SOLVED, TRIED } from '../../profile/puzzles.ts';
import { dailyPuzzle, dayBefore } from './daily.ts';

/** For this long after a solution was shown, playing it out solves nothing. */
const SHOWN_MS = 12 * 3_600_000;

/** Stores how one puzzle goes, as it goes, so that leaving it forgets no try, no hint and no look at the solution. */
export function createScorecard(profile: Profile, game: string, id: string) {
  const { puzzles } = profile.of(game);
  /** The day's puzzle counts for that day, however it was opened and whenever it is finished. */
  const date = [today(), dayBefore(puzzles, today())?.date].find((day) => day && dailyPuzzle(game, day) === id) ?? null;
  let [isFirstTry, isUnderWay] = [false, false];

  /** A day that has ended keeps its result. */
  function noteDay(change: (day: PuzzleDay) => Partial<PuzzleDay>) {
    const day = date && (puzzles.day(date) ?? { date, misses: 0, hints: 0 });
    if (day && !day.end) puzzles.putDay({ ...day, ...change(day) });
  }

  function noteHelp(shown?: number) {
    isFirstTry = false;
    puzzles.put(id, { mark: TRIED, shown });
  }

  noteDay(() => ({}));

  return {
    date,
    /** At its first move, a try is stored as a miss. So it is one however it is left, unless it solves the puzzle. */
    beginTry() {
      [isFirstTry, isUnderWay] = [puzzles.markOf(id) === 0, true];
      puzzles.put(id, { mark: TRIED });
      noteDay(({ misses }) => ({ misses: misses + 1 }));
    },
    miss() {
      isUnderWay = false;
    },
    hint() {
      noteHelp();
      noteDay(({ hints }) => ({ hints: hints + 1 }));
    },
    /** The try that is under way has not missed. */
    reveal() {
      noteHelp(Date.now());
      noteDay(({ misses }) => ({ end: 'shown', misses: Math.max(0, misses - Number(isUnderWay)) }));
    },
    solve(): 'clean' | 'solved' | 'shown' {
      if (Math.abs(Date.now() - (puzzles.find(id)?.shown ?? 0)) < SHOWN_MS) return 'shown';
      puzzles.put(id, { mark: isFirstTry ? CLEAN : SOLVED });
      noteDay(({ misses }) => ({ end: 'solved', misses: Math.max(0, misses - 1) }));
      return isFirstTry ? 'clean' : 'solved';
    },
  };
}
