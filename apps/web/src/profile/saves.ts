import { type Game, type GameRecord, readRecord, replay, replayMatch } from '@skiptable/engine';
import * as v from 'valibot';
import type { Bookmarks } from './bookmarks.ts';
import { DATE, FORMAT, type Storage } from './storage.ts';

export const SAVE = v.object({
  format: FORMAT,
  /** Tells this match from any other, across tabs. */
  id: v.string(),
  /** The date of a daily deal. */
  date: v.fallback(v.optional(DATE), undefined),
  /** The URL parameters that started it, so that reloading that address returns to it. */
  link: v.fallback(v.optional(v.string()), undefined),
  /** It came as a link, a file or a position, and was not dealt here. */
  shared: v.optional(v.boolean()),
  /** A host page or a shared link began it. One that URL parameters began has their `link`. */
  byLink: v.optional(v.boolean()),
  record: v.pipe(v.unknown(), v.transform(readRecord)),
});

export type Save = v.InferOutput<typeof SAVE>;

const stepsOf = ({ seats, target, rounds }: GameRecord) => [
  JSON.stringify([seats, target]),
  ...rounds.flatMap(({ seed, moves }) => [seed, ...moves]),
];

/** Whether a save is the same deal, as far as the other or further. */
export function goesOnFrom(later: Pick<Save, 'record'>, earlier: Pick<Save, 'record'>): boolean {
  const steps = stepsOf(later.record);
  return stepsOf(earlier.record).every((step, i) => step === steps[i]);
}

/** Whether a person has moved in it. */
export function isBegun(game: Game, record: GameRecord): boolean {
  for (const { move } of replayMatch(game, record)) if (move && record.seats[move.seat]?.kind === 'human') return true;
  return false;
}

/**
 * One game's matches: the latest ordinary one, the latest daily deal, the last that was finished, and every other
 * that is unfinished. A match in which somebody has moved is only ever removed by its end, or by the player.
 */
export function createSaves(storage: Storage, game: Game, { holderOf }: Bookmarks) {
  const playable = v.pipe(
    SAVE,
    v.check(({ record }) => Boolean(replay(game, record))),
  );
  const [ordinary, daily, last] = [
    storage.slot(`save/${game.id}`, playable),
    storage.slot(`daily/${game.id}`, playable),
    storage.slot(`last/${game.id}`, playable),
  ];
  const shelf = storage.slot(`unfinished/${game.id}`, v.object({ format: FORMAT, saves: v.array(SAVE) }));
  /** Newest first. */
  const shelved = () => shelf.load()?.saves ?? [];
  const slotOf = ({ date }: Save) => (date ? daily : ordinary);
  const unfinished = () => [ordinary.load() ?? [], daily.load() ?? [], shelved()].flat();

  function unshelve(id: string) {
    const before = shelved();
    const saves = before.filter((save) => save.id !== id);
    if (saves.length < before.length) shelf.save({ format: 1, saves });
  }

  /** The ordinary match to continue. Where a page has several tables, each has its own, and never another's. */
  function latest(): Save | null {
    const [own, newest] = [unfinished().find(({ id, date }) => !date && holderOf(id) === 'this'), ordinary.load()];
    return own ?? (newest && holderOf(newest.id) !== 'another' ? newest : null);
  }

  /** Whether the place for this match is taken by another that must not be lost. */
  function displaced(save: Save): Save | undefined {
    const there = slotOf(save).load();
    return there && there.id !== save.id && isBegun(game, there.record) ? there : undefined;
  }

  function shelve(save: Save) {
    shelf.save({ format: 1, saves: [save, ...shelved().filter(({ id }) => id !== save.id)] });
  }

  /** Stores a match in progress. One that was only opened, and is not `wanted` yet, leaves a begun one in its place. */
  function put(save: Save, wanted: boolean) {
    const there = displaced(save);
    if (there && !wanted) return;
    if (there) shelve(there);
    // A store too full for the match that made way must not lose it to this one.
    if (slotOf(save).save(save, shelf.flush())) unshelve(save.id);
  }

  return {
    slots: { ordinary, daily, last, shelf },
    latest,
    daily: daily.load,
    last: last.load,
    others() {
      const continued = latest()?.id;
      return [ordinary.load() ?? [], shelved()].flat().filter(({ id }) => id !== continued);
    },
    unfinished,
    put,
    /** Stores a match that is not being played now, where it takes no begun match's place. */
    keep: (save: Save) => (displaced(save) ? shelve(save) : put(save, false)),
    discard(id: string) {
      if (ordinary.load()?.id === id) ordinary.save(null);
      unshelve(id);
    },
    /** Takes a match out of play. The ordinary one that made way for it is the one to continue again. */
    finish(save: Save) {
      const slot = slotOf(save);
      last.save(save);
      unshelve(save.id);
      if (slot.load()?.id !== save.id) return;
      const next = save.date ? undefined : shelved().find(({ date }) => !date);
      if (slot.save(next ?? null) && next) unshelve(next.id);
    },
  };
}
