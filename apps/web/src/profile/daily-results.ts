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

  /** A day that has a result keeps it. One that is filled in late joins the streaks on either side of it. */
  function add(results: readonly DailyResult[]) {
    const days: DailyResult[] = [];
    for (const day of [...all(), ...results].sort((a, b) => a.date.localeCompare(b.date))) {
      const same = days.at(-1)?.date === day.date ? days.pop() : undefined;
      const before = days.at(-1);
      const joined = before?.date === addDays(day.date, -1) ? before.streak + 1 : 1;
      days.push({ ...(same ?? day), streak: Math.max(day.streak, same?.streak ?? 0, joined) });
    }
    const latest = days.at(-1);
    if (latest) slot.save({ format: 1, ...latest, earlier: days.slice(-KEPT_DAYS, -1) });
  }

  return {
    slot,
    all,
    add,
    on,
    /** Days in a row, as of this date. Its deal may still be to play, and so may one that was begun the day before. */
    streak(date: string, unfinished: readonly (string | undefined)[] = []): number {
      const yesterday = addDays(date, -1);
      const since = unfinished.includes(yesterday) ? addDays(date, -2) : yesterday;
      return (on(date) ?? all().findLast((result) => result.date >= since))?.streak ?? 0;
    },
    count: (date: string, { winners, scores }: Outcome) =>
      add([{ date, streak: 1, won: winners.includes(0), scores: [...scores] }]),
  };
}
