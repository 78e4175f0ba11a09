import { type GameRecord, readRecord } from '@skiptable/engine';
import type { Bookmarks } from './bookmarks.ts';
import { DEVICE, hashOf, resultId, versionId } from './ids.ts';
import type { Fields } from './kinds.ts';
import { ofGame, type Results } from './results.ts';
import { entry } from './store/entries.ts';
import type { Storage } from './store/storage.ts';
import { isSameLog, logOf, nextVersion, type Version } from './versions.ts';

/** What a match is saved under. Its `id` tells it from any other, across tabs and devices. */
export type Label = Omit<Fields<'match'>, 'versions' | 'ended'> & { readonly id: string };

/** One version of an unfinished match. */
export interface Save {
  readonly label: Label;
  readonly record: GameRecord;
  readonly version: Version;
}

export const isFreeGame = ({ label }: Pick<Save, 'label'>) => !label.date && !label.stage;

/** A player's unfinished matches of one game, in every mode. Those between the device's players are theirs together. */
export function createSaves(storage: Storage, player: string, game: string, results: Results, bookmarks: Bookmarks) {
  const ownerOf = ({ players }: Label) => (players ? DEVICE : player);
  const keyOf = ({ id }: Label) => `${game}/${id}`;

  const isOver = (label: Label) =>
    Boolean((!label.players && results.find(label.id)) || storage.of(ownerOf(label), 'match').get(keyOf(label))?.ended);

  const savesIn = ({ versions, ended: _, ...label }: Fields<'match'> & Label): Save[] =>
    versions.map((version) => ({ label, version, record: readRecord(version.record) }));

  /** The latest first. */
  const inOrder = (saves: Save[]) =>
    saves.sort((a, b) => b.version.at - a.version.at || (a.label.id < b.label.id ? -1 : 1));

  function all(): Save[] {
    const together = ofGame(storage.of(DEVICE, 'match'), game).filter(({ players }) => players?.includes(player));
    const open = [...ofGame(storage.of(player, 'match'), game), ...together].filter((match) => !isOver(match));
    return inOrder(open.flatMap(savesIn));
  }

  function versionsOf(label: Label): Save[] {
    const match = storage.of(ownerOf(label), 'match').get(keyOf(label));
    return match && !isOver(label) ? inOrder(savesIn({ ...match, id: label.id })) : [];
  }

  const entryOf = ({ id, ...label }: Label, version: Version) =>
    entry(ownerOf({ id, ...label }), 'match', `${game}/${id}`, { ...label, versions: [version] });

  const unfinished = () => all().filter(({ label }) => label.kept);

  /** The free game to continue. Where a page has several tables, each has its own, and never another's. */
  function latest(): Save | undefined {
    const free = [...unfinished(), ...all()].filter(isFreeGame);
    const heldBy = (table?: string) => free.find(({ label }) => bookmarks.holderOf(label.id) === table);
    return heldBy('this') ?? heldBy(undefined);
  }

  /** Takes in what another tab may have just stored of a match. */
  function refresh(label: Label) {
    storage.refresh(`${ownerOf(label)}/match/${keyOf(label)}`);
    storage.refresh(`${player}/result/${keyOf(label)}`);
  }

  /** A free game that was only opened makes way for the next. A tab that is still at it stores it again with a move. */
  function forgetOpened() {
    const opened = () =>
      all().filter((save) => isFreeGame(save) && !save.label.kept && bookmarks.holderOf(save.label.id) !== 'another');
    for (const { label } of opened()) refresh(label);
    for (const { label } of opened()) storage.forget(`${ownerOf(label)}/match/${keyOf(label)}`);
  }

  return {
    /** With those that were only opened. */
    all,
    unfinished,
    versionsOf,
    isOver,
    /** Whether another version of a match has been finished, and has counted in its place. */
    isSecond: ({ id }: Label) => Boolean(results.find(resultId(id))),
    latest,
    /** Those to show the player. */
    listed() {
      const continued = latest();
      return all().filter(({ label }) => label.kept || label.id === continued?.label.id);
    },
    refresh,
    /** Stores the version that follows another, or a first one. */
    put(label: Label, record: GameRecord, before?: Save): Save {
      if (!before && isFreeGame({ label })) forgetOpened();
      const version = nextVersion(before?.version, record, (before ?? all()[0])?.version.at ?? 0);
      storage.merge([entryOf(label, version)]);
      return { label, record, version };
    },
    /** Adds to the label of a match that is stored. */
    relabel: (label: Label) => storage.merge(versionsOf(label).map(({ version }) => entryOf(label, version))),
    /** Ends a match for good, with what `finish` stores or else as deleted. Any other version goes on under a new id. */
    end(label: Label, save: Save | undefined, finish?: () => void) {
      const others = save ? versionsOf(label).filter((other) => !isSameLog(other.version, save.version)) : [];
      const nameOf = ({ version }: Save) => versionId(label.id, hashOf(logOf(version).join()));
      storage.merge(others.map((other) => entryOf({ ...other.label, id: nameOf(other) }, other.version)));
      finish?.();
      if (!isOver(label)) storage.put(ownerOf(label), 'match', keyOf(label), { ended: true, versions: [] });
    },
  };
}

export type Saves = ReturnType<typeof createSaves>;
