import { LEVELS } from '@skiptable/engine';
import * as v from 'valibot';
import { SKILL } from './statistics.ts';
import { COUNT, FORMAT, type Storage } from './storage.ts';

const KEPT = 50;

/** A finished match: enough to list it, and its record as a link holds it, which takes a fraction of the room. */
const FINISHED = v.object({
  /** Made from the record, so that a match that is seen to end twice is kept once. */
  id: v.string(),
  /** When it ended, in milliseconds since 1970. */
  at: v.pipe(COUNT, v.maxValue(8.64e15)),
  game: v.string(),
  /** The seat of the only person who played it here. */
  seat: v.optional(COUNT),
  seats: v.array(
    v.object({
      kind: v.picklist(['human', ...LEVELS]),
      name: v.optional(v.string()),
      skill: v.optional(SKILL),
      face: v.optional(v.string()),
    }),
  ),
  winners: v.array(COUNT),
  scores: v.array(v.number()),
  packed: v.string(),
});

export type FinishedMatch = v.InferOutput<typeof FINISHED>;

/** The latest finished matches of all games, newest first. */
export function createHistory(storage: Storage) {
  const slot = storage.slot('history', v.object({ format: FORMAT, matches: v.array(FINISHED) }));
  const all = () => slot.load()?.matches ?? [];
  return {
    slot,
    all,
    add(more: readonly FinishedMatch[]) {
      const fresh = more.filter(({ id }) => !all().some((known) => known.id === id));
      const matches = [...fresh, ...all()].sort((a, b) => b.at - a.at).slice(0, KEPT);
      if (fresh.length > 0) slot.save({ format: 1, matches });
    },
  };
}
