// Where entries lie in the store. Each has a place of its own, until it is packed into an archive with many others.
import * as v from 'valibot';
import { packJson, unpack } from '../../platform/packing.ts';
import { hashOf } from '../ids.ts';
import { type Entry, partsOf } from './entries.ts';
import { FORMAT } from './kind.ts';

/** No release of format 1 reads or writes a key that starts so. */
const PREFIX = `${FORMAT}/`;
/** Added to a place that holds what only a newer release can read, to give the next place for that key. */
export const NEXT_PLACE = '|';

const ARCHIVE = v.object({ format: v.literal(FORMAT), packed: v.string() });
export const ENTRIES = v.array(v.tuple([v.string(), v.unknown()]));

export const placeOf = (key: string) => PREFIX + key;

/** The key of what lies at a place, if that is one of this format's. */
export const keyAt = (place: string) =>
  place.startsWith(PREFIX) ? place.slice(PREFIX.length).replace(/\|+$/, '') : undefined;

/** The entries in the text that is stored for a key. Throws if it is damaged. */
export function entriesIn(key: string, text: string): readonly Entry[] {
  const value: unknown = JSON.parse(text);
  if (partsOf(key).name !== 'archive' || !v.is(ARCHIVE, value)) return [[key, value]];
  return v.parse(ENTRIES, JSON.parse(new TextDecoder().decode(unpack(value.packed))));
}

/** An archive never changes, and is named after what it holds. So two tabs that pack at once lose nothing. */
export function archiveOf(owner: string, entries: readonly Entry[]) {
  const packed = packJson(entries);
  return { place: placeOf(`${owner}/archive/${hashOf(packed)}`), text: JSON.stringify({ format: FORMAT, packed }) };
}
