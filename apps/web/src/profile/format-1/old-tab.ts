// What a tab of format 1 does to a match can only be told from how it was before: an undo, and a deletion.

import * as v from 'valibot';
import { FIRST_PLAYER } from '../ids.ts';
import { ENDED } from '../kinds.ts';
import { type Entry, entry, partsOf } from '../store/entries.ts';
import type { Storage } from '../store/storage.ts';
import type { Texts } from '../store/texts.ts';
import { isSameLog, nextVersion, VERSION } from '../versions.ts';

/** By id, each unfinished match as it was last taken in, and whether it was in a list, where it could be deleted. */
export const FOLLOWED = v.record(v.string(), v.object({ version: VERSION, isListed: v.boolean() }));

const MATCH = v.looseObject({ versions: v.strictTuple([VERSION]) });

/** The same entries, with each match as a step on from what it was, and those that were deleted. Updates `followed`. */
export function followMatches(
  entries: readonly Entry[],
  followed: v.InferOutput<typeof FOLLOWED>,
  texts: Texts,
  storage: Storage,
): Entry[] {
  const steps = entries.map(([key, value]): Entry => {
    if (!v.is(MATCH, value)) return [key, value];
    const [{ id }, [given]] = [partsOf(key), value.versions];
    const version = { ...nextVersion(followed[id]?.version, given.record, 0), at: given.at };
    followed[id] = { version, isListed: false };
    return [key, { ...value, versions: [version] }];
  });

  const deleted = Object.entries(followed).flatMap(([id, { version, isListed }]) => {
    const [game, ...rest] = id.split('/');
    const isIn = (name: string) => Boolean(texts.get(`${name}/${game}`)?.includes(JSON.stringify(rest.join('/'))));
    followed[id] = { version, isListed: isIn('unfinished') || isIn('stages') };
    if (followed[id].isListed || isIn('save') || isIn('daily')) return [];
    delete followed[id];
    // Moves that were made since in this release are not that tab's to delete.
    const isUntouched = storage
      .of(FIRST_PLAYER, 'match')
      .get(id)
      ?.versions.every((own) => isSameLog(own, version));
    return isListed && isUntouched ? [entry(FIRST_PLAYER, 'match', id, ENDED)] : [];
  });
  return [...steps, ...deleted];
}
