import type { Outcome } from '@skiptable/engine';
import * as v from 'valibot';
import { addDays } from './calendar.ts';
import { COUNT, DATE, FORMAT, type Storage } from './storage.ts';

/** `streak` is the days in a row with a finished deal, up to this one. */
const RESULT = v.object({ date: DATE, streak: COUNT, won: v.fallback(v.boolean(), false), scores: v.array(COUNT) });

/** The latest day's result, with those before it, oldest first. */
const RESULTS = v.object({ format: FORMAT, ...RESULT.entries, earlier: v.optional(v.array(RESULT)) });

export type DailyResult = v.InferOutput<typeof RESULT>;

const KEPT_DAYS = 366;

/** Each daily deal counts for its own date, whenever it is finished. */
export function createDailyResults(storage: Storage, game: string) {
  const slot = storage.slot(`daily-result/${game}`, RESULTS);

  function all(): DailyResult[] {
    const stored = slot.load();
    if (!stored) return [];
    const { format: _, earlier = [], ...latest } = stored;
    return [...earlier, latest];
  }
  const on = (date: string) => all().find((result) => result.date === date);

  return {
    on,
    /** Days in a row, as of this date. Its deal may still be to play, and so may one that was begun the day before. */
    streak(date: string, unfinished: readonly (string | undefined)[] = []): number {
      const yesterday = addDays(date, -1);
      const since = unfinished.includes(yesterday) ? addDays(date, -2) : yesterday;
      return (on(date) ?? all().findLast((result) => result.date >= since))?.streak ?? 0;
    },
    count(date: string, { winners, scores }: Outcome) {
      if (on(date)) return;
      const added = { date, streak: 1, won: winners.includes(0), scores: [...scores] };
      const days: DailyResult[] = [];
      // A day that is filled in late joins the streaks on either side of it.
      for (const day of [...all(), added].sort((a, b) => a.date.localeCompare(b.date))) {
        const before = days.at(-1);
        const joined = before?.date === addDays(day.date, -1) ? before.streak + 1 : 1;
        days.push({ ...day, streak: Math.max(day.streak, joined) });
      }
      slot.save({ format: 1, ...(days.at(-1) ?? added), earlier: days.slice(-KEPT_DAYS, -1) });
    },
  };
}
