import { type Game, type GameRecord, readRecord, replay, replayMatch } from '@skiptable/engine';
import * as v from 'valibot';
import { DATE, FORMAT, type Storage } from './storage.ts';

const SAVE = v.object({
  format: FORMAT,
  /** Tells this match from any other, across tabs. */
  id: v.string(),
  /** The date of a daily deal. */
  date: v.fallback(v.optional(DATE), undefined),
  /** The URL parameters that started it, so that reloading that address returns to it. */
  link: v.fallback(v.optional(v.string()), undefined),
  /** It came as a link or a file, and was not dealt here. */
  shared: v.optional(v.boolean()),
  record: v.pipe(v.unknown(), v.transform(readRecord)),
});

export type Save = v.InferOutput<typeof SAVE>;

/** Whether a person has moved in it. */
function isBegun(game: Game, record: GameRecord): boolean {
  for (const { move } of replayMatch(game, record)) if (move && record.seats[move.seat]?.kind === 'human') return true;
  return false;
}

/**
 * One game's matches: the latest ordinary one, the latest daily deal, the last that was finished, and every other
 * that is unfinished. A match in which somebody has moved is only ever removed by its end, or by the player.
 */
export function createSaves(storage: Storage, game: Game) {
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
  const others = () => shelf.load()?.saves ?? [];
  const slotOf = ({ date }: Save) => (date ? daily : ordinary);
  const unfinished = () => [ordinary.load() ?? [], daily.load() ?? [], others()].flat();

  function discard(id: string) {
    const shelved = others();
    const saves = shelved.filter((save) => save.id !== id);
    if (saves.length < shelved.length) shelf.save({ format: 1, saves });
  }

  return {
    latest: ordinary.load,
    daily: daily.load,
    last: last.load,
    others,
    unfinished,
    discard,
    /** Stores a match in progress. One that was only opened, and is not `wanted` yet, leaves a begun one in its place. */
    put(save: Save, wanted: boolean) {
      const slot = slotOf(save);
      const there = slot.load();
      if (there && there.id !== save.id && isBegun(game, there.record)) {
        if (!wanted) return;
        shelf.save({ format: 1, saves: [there, ...others().filter(({ id }) => id !== there.id)] });
      }
      // A store too full for the match that made way must not lose it to this one.
      if (slot.save(save, shelf.flush())) discard(save.id);
    },
    /** Takes a match out of play. The ordinary one that made way for it is the one to continue again. */
    finish(save: Save) {
      const slot = slotOf(save);
      last.save(save);
      discard(save.id);
      if (slot.load()?.id !== save.id) return;
      const next = save.date ? undefined : others().find(({ date }) => !date);
      if (slot.save(next ?? null) && next) discard(next.id);
    },
  };
}
