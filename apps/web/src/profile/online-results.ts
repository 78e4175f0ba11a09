import * as v from 'valibot';
import { COUNT, FORMAT, type Storage } from './storage.ts';

const KEPT = 1000;

/** `id` names the room and the match, so that one which is seen twice, or on two devices, counts once. */
const RESULT = v.object({ id: v.string(), at: COUNT, won: v.boolean() });
export type OnlineResult = v.InferOutput<typeof RESULT>;

/** One game's latest online matches, oldest first. */
export function createOnlineResults(storage: Storage, game: string) {
  const slot = storage.slot(`online-results/${game}`, v.object({ format: FORMAT, results: v.array(RESULT) }));
  const all = () => slot.load()?.results ?? [];
  return {
    slot,
    all,
    add(more: readonly OnlineResult[]) {
      const known = all();
      const fresh = more.filter(({ id }) => !known.some((result) => result.id === id));
      if (fresh.length === 0) return;
      const results = [...known, ...fresh].sort((a, b) => a.at - b.at).slice(-KEPT);
      if (fresh.some((result) => results.includes(result))) slot.save({ format: 1, results });
    },
    tally() {
      let [won, streak, longest] = [0, 0, 0];
      for (const result of all()) {
        streak = result.won ? streak + 1 : 0;
        [won, longest] = [won + Number(result.won), Math.max(longest, streak)];
      }
      return { played: all().length, won, streak, longest };
    },
  };
}
