// Keeps a set of entries and the platform's store in step.
import { batch, signal, untracked } from '@preact/signals';
import { hashOf } from '../ids.ts';
import type { Fields, KindName } from '../kinds.ts';
import { check, createEntries, type Entry, entry, partsOf } from './entries.ts';
import { textOf } from './joins.ts';
import { archiveOf, entriesIn, keyAt, NEXT_PLACE, placeOf } from './places.ts';
import { isReplay, replaysIn, surplus } from './spare.ts';
import type { Texts } from './texts.ts';

/** An owner's settled entries are packed once there are this many, and no archive has more than the second figure. */
const ARCHIVE = { least: 100, most: 1000 };

/** `lastResort` is the key of a text that may go when the store is full and no replay is left. */
export function createStorage(texts: Texts, lastResort: string) {
  const entries = createEntries();
  /** The text that was last seen at each place. */
  const seen = new Map<string, string>();
  /** What a newer release has stored, by its place. It is never written over, and goes along into a file. */
  const unread = new Map<string, readonly Entry[]>();
  /** The keys whose entries the store does not have yet, and the places of such unread ones. */
  const [unsaved, unsavedUnread] = [new Set<string>(), new Set<string>()];
  /** Counts the changes that something else has made: another tab, or saves that arrive late. */
  const foreignChanges = signal(0);

  function remove(place: string) {
    if (seen.delete(place)) texts.remove(place);
  }

  function drop(key: string) {
    entries.remove(key);
    unsaved.delete(key);
    remove(ownPlace(key));
  }

  /** A replay makes way for anything but an older replay. */
  function makeRoom(forKey: string): boolean {
    const oldest = replaysIn(entries).find((key) => key === forKey || seen.has(ownPlace(key)));
    if (oldest && oldest !== forKey) drop(oldest);
    else if (!isReplay(forKey) && texts.get(lastResort)) texts.remove(lastResort);
    else return false;
    return true;
  }

  function write(place: string, text: string): boolean {
    const isTaken = texts.set(place, text, () => makeRoom(keyAt(place) ?? ''));
    if (isTaken) seen.set(place, text);
    return isTaken;
  }

  /** Joins what the store has at a place, if that is new. Damaged text is put aside, and is never lost. */
  function read(place: string) {
    const [key, text] = [keyAt(place), texts.get(place)];
    if (!text) seen.delete(place);
    if (!key || !text || text === seen.get(place)) return;
    seen.set(place, text);
    unread.delete(place);
    try {
      const found = entriesIn(key, text).map((one) => ({ one, state: check(one) }));
      const newer = found.flatMap(({ one, state }) => (state === 'newer' ? [one] : []));
      for (const { one, state } of found) if (state === 'sound') entries.add(one);
      if (newer.length > 0) unread.set(place, newer);
      if (found.some(({ state }) => state === 'damaged')) throw new Error('An entry is damaged');
    } catch {
      texts.tell('unreadable');
      const isPutAside = partsOf(key).name !== 'archive' && texts.set(`unreadable/${key}/${hashOf(text)}`, text);
      if (isPutAside) remove(place);
      else unread.set(place, unread.get(place) ?? []);
    }
  }

  function ownPlace(key: string) {
    let place = placeOf(key);
    while (unread.has(place)) place += NEXT_PLACE;
    return place;
  }

  /** Takes in what another tab may have just stored for a key. */
  function refresh(key: string) {
    for (let place = ''; place !== ownPlace(key); read(place)) place = ownPlace(key);
  }

  function keepUnread(one: Entry) {
    const isKnown = [...unread.values()].flat().some((other) => textOf(other) === textOf(one));
    if (isKnown) return;
    let place = placeOf(one[0]);
    while (unread.has(place) || seen.has(place)) place += NEXT_PLACE;
    unread.set(place, [one]);
    unsavedUnread.add(place);
  }

  function pack(owner: string) {
    const loose = new Set([...unsaved, ...[...seen.keys()].flatMap((place) => keyAt(place) ?? [])]);
    const settled = [...loose].sort().filter((key) => {
      const [parts, value] = [partsOf(key), entries.get(key)];
      return parts.owner === owner && value && parts.kind?.isSettled?.(value);
    });
    while (settled.length >= ARCHIVE.least) {
      const keys = settled.splice(0, ARCHIVE.most);
      for (const key of keys) refresh(key);
      const { place, text } = archiveOf(
        owner,
        keys.map((key) => [key, entries.get(key)]),
      );
      if (!write(place, text)) return;
      for (const key of keys) {
        unsaved.delete(key);
        remove(ownPlace(key));
      }
    }
  }

  const endsMatch = (key: string) => entries.get(key)?.ended === true;
  const writeOrder = (key: string) => (isReplay(key) ? 2 : Number(endsMatch(key)));

  /** Offers the store all that it does not have. A replay for which there is no room lasts for this visit. */
  function flush() {
    let hasFailed = false;
    for (const key of [...unsaved].sort((a, b) => writeOrder(a) - writeOrder(b))) {
      refresh(key);
      // A match stays in the store until its result is there.
      if (!unsaved.has(key) || (hasFailed && endsMatch(key))) continue;
      if (write(ownPlace(key), textOf(entries.get(key))) || isReplay(key)) unsaved.delete(key);
      else hasFailed = true;
    }
    for (const place of unsavedUnread)
      if (write(place, textOf(unread.get(place)?.[0]?.[1]))) unsavedUnread.delete(place);
    if (hasUnsaved() && !texts.isForbidden()) texts.tell('full');
  }

  const hasUnsaved = () => unsaved.size + unsavedUnread.size > 0;

  /** The one way in. Damaged entries are passed over. Says whether the store now has everything. */
  function merge(more: readonly Entry[]): boolean {
    let hasGrown = false;
    change(() => {
      for (const one of more) {
        const [state, isNew] = [check(one), !entries.get(one[0])];
        if (state === 'newer') keepUnread(one);
        if (state === 'sound' && entries.add(one)) unsaved.add(one[0]);
        hasGrown ||= isNew;
      }
      // A move adds no entry, and so costs the same whatever else is stored.
      if (!hasGrown) return flush();
      for (const key of surplus(entries)) drop(key);
      for (const owner of entries.owners()) pack(owner);
      flush();
    });
    return !hasUnsaved();
  }

  const list = (): Entry[] => [...entries.list(), ...[...unread.values()].flat()];

  /** Takes in what has changed at a place, or at any. Where another tab has written over an entry, both are joined. */
  function readChanges(only?: string) {
    change(() => {
      for (const place of only ? [only] : texts.keys()) {
        const [key, before] = [keyAt(place), seen.get(place)];
        read(place);
        const [value, text] = [key && entries.get(key), seen.get(place)];
        const isBehind = before && text && text !== before && !unread.has(place) && textOf(value) !== text;
        if (key && value && isBehind) unsaved.add(key);
      }
      if (unsaved.size > 0) flush();
      foreignChanges.value++;
    });
  }

  return {
    of: entries.of,
    list,
    merge,
    readChanges,
    foreignChanges,
    /** Whether a reload would lose something. */
    hasUnsaved,
    put: <Name extends KindName>(owner: string, name: Name, id: string, fields: Fields<Name>) =>
      merge([entry(owner, name, id, fields)]),
    refresh: (key: string) => change(() => refresh(key)),
    /** Removes an entry from this device alone, so a merge may bring it back. */
    forget: (key: string) => change(() => drop(key)),
    /** Another store has taken the place of the one that was read. It is given all that is known here. */
    moveToNewStore() {
      change(() => {
        const known = list();
        for (const [key] of entries.list()) entries.remove(key);
        for (const notes of [seen, unread, unsaved, unsavedUnread]) notes.clear();
        readChanges();
        merge(known);
      });
    },
    /** Removes all that an owner has. */
    erase(owner: string) {
      change(() => {
        const isTheirs = (key = '') => partsOf(key).owner === owner;
        for (const [key] of entries.list()) if (isTheirs(key)) drop(key);
        for (const place of [...seen.keys()]) if (isTheirs(keyAt(place))) remove(place);
      });
    },
  };
}

/** Whatever follows the entries hears of a change once it is whole, and whatever makes one does not follow them for it. */
const change = <T>(make: () => T): T => untracked(() => batch(make));

export type Storage = ReturnType<typeof createStorage>;
