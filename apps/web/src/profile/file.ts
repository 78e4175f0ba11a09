// The progress of one player, or of all, as a file.
import { replay } from '@skiptable/engine';
import * as v from 'valibot';
import { convert } from './format-1/convert.ts';
import { endReplayedMatches } from './format-1/finished.ts';
import { OLD_TIMES } from './format-1/store.ts';
import { DEVICE } from './ids.ts';
import { type Player, playersIn } from './players.ts';
import type { Profile } from './profile.ts';
import { check, createEntries, type Entry, isNewer, partsOf } from './store/entries.ts';
import { textOf } from './store/joins.ts';
import { FORMAT } from './store/kind.ts';
import { ENTRIES } from './store/places.ts';

const KIND = v.literal('skip-table-progress');
const FILE = v.object({ format: v.literal(FORMAT), kind: KIND, entries: ENTRIES });
const FILE_1 = v.object({ format: v.literal(1), kind: KIND, items: v.record(v.string(), v.unknown()) });
const OPEN_MATCH = v.object({ versions: v.pipe(v.array(v.unknown()), v.nonEmpty()) });

/** Why a file cannot be loaded, with the kind of thing at fault if it is one of them. */
export interface Flaw {
  readonly cause: 'damaged' | 'newer';
  readonly field?: string | undefined;
}

/** A file that has been checked. */
export interface ProgressFile {
  readonly entries: readonly Entry[];
  readonly players: readonly Player[];
}

/** A file of one player leaves out the unfinished games between several. No file has what is only of use on this device. */
export function formatProgress({ storage, players }: Profile, only?: string): string {
  const owners = players.all.value.flatMap(({ id }) => (!only || id === only ? id : []));
  const entries = storage.list().filter(([key, value]) => {
    const { owner, name, id } = partsOf(key);
    if (owner !== DEVICE) return owners.includes(owner);
    if (name === 'player') return owners.includes(id);
    return name !== 'bookmark' && name !== 'preference' && !(only && v.is(OPEN_MATCH, value));
  });
  const lines = entries.map(textOf).sort().join(',\n');
  return `{"format":${FORMAT},"kind":"${KIND.literal}","entries":[\n${lines}\n]}\n`;
}

/** Whether a parsed file means to be one of progress, and not one game. It may be damaged all the same. */
export const isProgress = (file: unknown) => v.is(v.object({ kind: KIND }), file);

function entriesOf(file: unknown, { games }: Profile): readonly Entry[] | Flaw {
  if (v.is(FILE, file)) return file.entries;
  if (!v.is(FILE_1, file)) return { cause: isNewer(file) ? 'newer' : 'damaged' };
  const { entries, flawed } = convert(
    (key) => file.items[key],
    games,
    () => OLD_TIMES.file,
  );
  const [key] = flawed;
  // A key ends in a game's id, which is not shown.
  return key ? { cause: isNewer(file.items[key], 1) ? 'newer' : 'damaged', field: key.split('/')[0] } : entries;
}

/** Checks all of a file, down to the moves of its unfinished games. */
export function readProgress(file: unknown, profile: Profile): ProgressFile | Flaw {
  const entries = entriesOf(file, profile);
  if ('cause' in entries) return entries;
  const set = createEntries();
  for (const one of entries) {
    const state = check(one);
    if (state === 'damaged') return { cause: state, field: partsOf(one[0]).name };
    if (state === 'sound') set.add(one);
  }
  try {
    for (const [id, { versions }] of set.owners().flatMap((owner) => [...set.of(owner, 'match')])) {
      const game = profile.games.find((known) => id.startsWith(`${known.id}/`));
      if (game) for (const { record } of versions) replay(game, record);
    }
  } catch {
    return { cause: 'damaged', field: 'match' };
  }
  const players = playersIn(set);
  const hasNoOwner = set.owners().some((owner) => owner !== DEVICE && !players.some(({ id }) => id === owner));
  return hasNoOwner ? { cause: 'damaged', field: 'player' } : { entries, players };
}

/**
 * Merges a file. `known` says which of this device's players each of the file's is, and the others are added.
 * Says whether the store has taken all of it.
 */
export function mergeProgress(
  { storage, players }: Profile,
  file: ProgressFile,
  known: ReadonlyMap<string, string | null>,
) {
  const owners = new Map(file.players.map(({ id }) => [id, known.get(id) ?? players.add()]));

  function moved([key, value]: Entry): Entry[] {
    const { owner, name, id } = partsOf(key);
    if (owner === DEVICE) return name === 'player' ? [] : [[key, value]];
    return owners.has(owner) ? [[`${owners.get(owner)}/${name}/${id}`, value]] : [];
  }

  storage.merge(file.entries.flatMap(moved));
  for (const { id, aliases } of file.players) {
    const player = owners.get(id) ?? id;
    players.addAliases(player, aliases);
    endReplayedMatches(storage, player);
  }
  return !storage.hasUnsaved();
}
