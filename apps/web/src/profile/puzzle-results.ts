import { bestOf } from './achievements.ts';
import { addDays } from './calendar.ts';
import type { PuzzleDay, PuzzleResults } from './puzzles.ts';
import type { Slot } from './storage.ts';

export const dayIn = (results: PuzzleResults | null, date: string) => results?.days.find((day) => day.date === date);

/** A day that has ended keeps its result. */
function mergeDay(own: PuzzleDay | undefined, other: PuzzleDay): PuzzleDay {
  if (!own || own.end) return own ?? other;
  if (other.end) return other;
  return { ...other, misses: Math.max(own.misses, other.misses), hints: Math.max(own.hints, other.hints) };
}

/** Adding the same results twice changes nothing. */
export function addPuzzleResults(slot: Slot<PuzzleResults>, { marks, days }: Omit<PuzzleResults, 'format'>) {
  const own = slot.load();
  const byDate = new Map(own?.days.map((day) => [day.date, day]));
  for (const day of days) byDate.set(day.date, mergeDay(byDate.get(day.date), day));
  const inOrder = [...byDate.values()].sort((a, b) => a.date.localeCompare(b.date));
  slot.save({ format: 1, marks: bestOf(own?.marks ?? {}, marks), days: inOrder });
}

/** Days in a row whose puzzle was solved, as of this date. Its own may still be to do. */
export function puzzleStreak(results: PuzzleResults | null, date: string): number {
  const solved = new Set(results?.days.flatMap((day) => (day.end === 'solved' ? day.date : [])));
  const latest = dayIn(results, date)?.end ? date : addDays(date, -1);
  let count = 0;
  while (solved.has(addDays(latest, -count))) count++;
  return count;
}
