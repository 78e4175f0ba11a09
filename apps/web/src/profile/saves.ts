import { computed } from '@preact/signals';
import { type GameRecord, readRecord } from '@skiptable/engine';
import type { Bookmarks } from './bookmarks.ts';
import { DEVICE, resultId } from './ids.ts';
import { ENDED, type Fields } from './kinds.ts';
import { ofGame, type Results } from './results.ts';
import { entry } from './store/entries.ts';
import type { Storage } from './store/storage.ts';
import { isOnWayOf, isSameLog, logOf, nextVersion, type Version } from './versions.ts';

/** What a match is saved under. Its `id` tells it from any other, across tabs and devices. */
export type Label = Omit<Fields<'match'>, 'versions' | 'ended' | 'endedLogs'> & { readonly id: string };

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

  /** Whether a match was stored, and has no version left. */
  const isOver = (label: Label) =>
    storage.of(ownerOf(label), 'match').has(keyOf(label)) && versionsOf(label).length === 0;

  /** Whether another version of a match has been finished, and has counted in its place. */
  const isSecond = ({ id }: Label) => Boolean(results.find(resultId(id)));

  const savesIn = ({ versions, endedLogs = [], ended: _, ...label }: Fields<'match'> & Label): Save[] =>
    versions
      .filter((version) => !endedLogs.some((log) => isOnWayOf(version, log)))
      .map((version) => ({ label, version, record: readRecord(version.record) }));

  /** The latest first. */
  const inOrder = (saves: Save[]) =>
    saves.sort((a, b) => b.version.at - a.version.at || (a.label.id < b.label.id ? -1 : 1));

  const stored = computed((): readonly Save[] => {
    const aliases = storage.of(DEVICE, 'player').get(player)?.aliases ?? [];
    const together = ofGame(storage.of(DEVICE, 'match'), game, ({ players }) =>
      players?.some((one) => aliases.includes(one)),
    );
    const own = ofGame(storage.of(player, 'match'), game, ({ ended }) => !ended);
    return inOrder([...own, ...together].flatMap(savesIn));
  });
  const all = () => stored.value;

  function versionsOf(label: Label): Save[] {
    const match = storage.of(ownerOf(label), 'match').get(keyOf(label));
    return match ? inOrder(savesIn({ ...match, id: label.id })) : [];
  }

  const entryOf = ({ id, ...label }: Label, version: Version) =>
    entry(ownerOf({ id, ...label }), 'match', `${game}/${id}`, { ...label, versions: [version] });

  const unfinished = () => all().filter(({ label }) => label.kept);

  /** In the order in which to offer them: those that were only opened come last. */
  const keptFirst = () => all().toSorted((a, b) => Number(!a.label.kept) - Number(!b.label.kept));

  /** The free game to continue. Where a page has several tables, each has its own, and never another's. */
  function latest(): Save | undefined {
    const free = keptFirst().filter((save) => isFreeGame(save) && !isSecond(save.label));
    const heldBy = (table?: string) => free.find(({ label }) => bookmarks.holderOf(label.id) === table);
    return heldBy('this') ?? heldBy(undefined);
  }

  /** Takes in what another tab may have just stored of a match. */
  const refresh = (label: Label) => storage.refresh(`${ownerOf(label)}/match/${keyOf(label)}`);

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
    keptFirst,
    versionsOf,
    isOver,
    isSecond,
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
      const latestAt = Math.max(before?.version.at ?? 0, all()[0]?.version.at ?? 0);
      const version = nextVersion(before?.version, record, latestAt);
      storage.merge([entryOf(label, version)]);
      return { label, record, version };
    },
    /** Adds to the label of a match that is stored. */
    relabel: (label: Label) => storage.merge(versionsOf(label).map(({ version }) => entryOf(label, version))),
    /** Ends a match for good, or only this version of it if it has another. */
    end(label: Label, save: Save | undefined) {
      const goesOn = save && versionsOf(label).some((other) => !isSameLog(other.version, save.version));
      const ending = goesOn ? { endedLogs: [logOf(save.version)], versions: [] } : ENDED;
      storage.put(ownerOf(label), 'match', keyOf(label), ending);
    },
  };
}

export type Saves = ReturnType<typeof createSaves>;
