import { addDays, streakAt } from './calendar.ts';
import { dailyId } from './ids.ts';
import type { Results } from './results.ts';
import type { Saves } from './saves.ts';

/** Each daily deal counts for its own date, whenever it is finished. A day has one result. */
export function createDailyDeals(results: Results, saves: Saves) {
  const on = (date: string) => results.find(dailyId(date));
  /** The dates whose deals are begun and have no result. One that was only opened is forgotten after the next day. */
  const begun = (today: string) =>
    saves
      .all()
      .flatMap(({ label: { date, kept } }) => (date && !on(date) && (kept || date >= addDays(today, -1)) ? date : []));

  return {
    on,
    /** Where the player stands with a day's deal. `other` is the date of another that was left unfinished. */
    state(date: string) {
      const open = begun(date);
      return {
        done: Boolean(on(date)),
        begun: open.includes(date),
        streak: streakAt(date, (day) => (on(day) ? 'done' : open.includes(day) ? 'begun' : undefined)),
        other: open.find((day) => day !== date),
      };
    },
    longestStreak(): number {
      const dates = results.all().flatMap(({ id }) => /^daily\/(\d{4}-\d\d-\d\d)$/.exec(id)?.[1] ?? []);
      const streaks = new Map<string, number>();
      for (const date of dates.filter(Date.parse).sort()) streaks.set(date, (streaks.get(addDays(date, -1)) ?? 0) + 1);
      return Math.max(0, ...streaks.values());
    },
  };
}
