import type { Saves } from './saves.ts';
import type { Storage } from './store/storage.ts';

export const STAGES = 30;
const STAGES_EACH = 3;

/** Each opponent in turn is met for three stages. Stages count from 1. */
export const skillAt = (stage: number) => Math.ceil(stage / STAGES_EACH);

/** Which of its three stars a mark holds. */
export const starsIn = (mark = 0) => [1, 2, 4].map((star) => (mark & star) > 0);

/** One game's journey. */
export function createJourney(storage: Storage, player: string, game: string, saves: Saves) {
  /** One for each stage, up to the last that has a star. */
  function marks(): number[] {
    const stars = storage.of(player, 'stars');
    const all = Array.from({ length: STAGES }, (_, i) => stars.get(`${game}/${i + 1}`)?.mark ?? 0);
    return all.slice(0, all.findLastIndex(Boolean) + 1);
  }

  const isPassed = (stage: number) => storage.of(player, 'stars').get(`${game}/${stage}`)?.passed === true;

  return {
    marks,
    isPassed,
    pass: (stage: number) => storage.put(player, 'stars', `${game}/${stage}`, { mark: 0, passed: true }),
    addMark: (stage: number, mark: number) => storage.put(player, 'stars', `${game}/${stage}`, { mark }),
    /** The try at a stage to go on with. One in which the player has moved comes before one that was only opened. */
    tryAt: (stage: number) => saves.keptFirst().find(({ label }) => label.stage === stage),
    /** The stages that are `cleared` lie behind the player: each is `won`, or was passed by. */
    summary() {
      const all = marks();
      let cleared = 0;
      while (cleared < STAGES && (all[cleared] || isPassed(cleared + 1))) cleared++;
      const stars = all.flatMap(starsIn).filter(Boolean).length;
      return {
        stars,
        cleared,
        won: all.filter(Boolean).length,
        stages: STAGES,
        nextSkill: cleared < STAGES ? skillAt(cleared + 1) : null,
      };
    },
  };
}
