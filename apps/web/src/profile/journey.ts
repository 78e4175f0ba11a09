import * as v from 'valibot';
import { SAVE } from './saves.ts';
import { COUNT, FORMAT, type Storage } from './storage.ts';

export const STAGES = 30;
const STAGES_EACH = 3;

/** Each opponent in turn is met for three stages. Stages count from 1. */
export const skillAt = (stage: number) => Math.ceil(stage / STAGES_EACH);

/** For each stage, the stars that have been won there: the sum of 1 for the first, 2 for the second and 4 for the third. */
const MARKS = v.object({ format: FORMAT, marks: v.array(v.pipe(COUNT, v.maxValue(7))) });

/** A stage in progress. It is `helped` once Undo or Hint has been used. */
const TRY = v.object({ ...SAVE.entries, stage: COUNT, helped: v.optional(v.boolean()) });

export type Try = v.InferOutput<typeof TRY>;

/** Which of its three stars a mark holds. */
export const starsIn = (mark = 0) => [1, 2, 4].map((star) => (mark & star) > 0);

/** One game's journey. Its stages in progress are kept apart from free games, one for each stage. */
export function createJourney(storage: Storage, game: string) {
  const slots = {
    stars: storage.slot(`journey/${game}`, MARKS),
    tries: storage.slot(`stages/${game}`, v.object({ format: FORMAT, saves: v.array(TRY) })),
  };
  const marks = () => slots.stars.load()?.marks.slice(0, STAGES) ?? [];
  const tries = () => slots.tries.load()?.saves ?? [];

  return {
    slots,
    marks,
    tries,
    tryAt: (stage: number) => tries().find((save) => save.stage === stage),
    summary() {
      const cleared = [...marks(), 0].indexOf(0);
      const stars = marks().flatMap(starsIn).filter(Boolean).length;
      return { stars, cleared, stages: STAGES, nextSkill: cleared < STAGES ? skillAt(cleared + 1) : null };
    },
  };
}

export type JourneyProfile = ReturnType<typeof createJourney>;
