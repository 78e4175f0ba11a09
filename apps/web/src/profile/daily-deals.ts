import { addDays, streakAt } from './calendar.ts';
import { dailyId, isGentleId } from './ids.ts';
import type { Results } from './results.ts';
import type { Label, Saves } from './saves.ts';

/** A day's deal against its usual opponent, or its `gentle` one. */
export interface Deal {
  readonly date: string;
  readonly gentle?: boolean | undefined;
}

/** Whether a saved match is this deal. */
export const isDeal = (label: Label, { date, gentle = false }: Deal) =>
  label.date === date && isGentleId(label.id) === gentle;

/** Each daily deal counts for its own date, whenever it is finished. It has one result for each opponent, and either does for the streak. */
export function createDailyDeals(results: Results, saves: Saves) {
  const resultOf = ({ date, gentle }: Deal) => results.find(dailyId(date, gentle));
  const isDone = (date: string) => Boolean(resultOf({ date }) ?? resultOf({ date, gentle: true }));
  /** Those that are begun and have no result. One that was only opened is forgotten after the next day. */
  const begun = (today: string) =>
    saves.all().flatMap(({ label: { id, date, kept } }): Deal[] => {
      const deal = date && (kept || date >= addDays(today, -1)) ? { date, gentle: isGentleId(id) } : undefined;
      return deal && !resultOf(deal) ? [deal] : [];
    });

  return {
    resultOf,
    isDone,
    isBegun: (deal: Deal) => !resultOf(deal) && saves.all().some(({ label }) => isDeal(label, deal)),
    /** Where the player stands on a day. `other` is another day's deal that was left unfinished. */
    state(date: string) {
      const open = begun(date);
      const isOpen = (day: string) => open.some((deal) => deal.date === day);
      return {
        done: isDone(date),
        begun: isOpen(date),
        streak: streakAt(date, (day) => (isDone(day) ? 'done' : isOpen(day) ? 'begun' : undefined)),
        other: open.find((deal) => deal.date !== date),
      };
    },
    longestStreak(): number {
      const dates = results.all().flatMap(({ id }) => /^daily\/(\d{4}-\d\d-\d\d)(\/|$)/.exec(id)?.[1] ?? []);
      const streaks = new Map<string, number>();
      for (const date of dates.filter(Date.parse).sort()) streaks.set(date, (streaks.get(addDays(date, -1)) ?? 0) + 1);
      return Math.max(0, ...streaks.values());
    },
  };
}
