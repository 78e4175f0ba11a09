// Reads rooms from the store, at a cost that does not grow with their history, and keeps their snapshots up to date.
import type { GameRecord } from '@skiptable/engine';
import { codeOf } from './log.ts';
import { apply } from './room/apply.ts';
import type { Entry } from './room/entry.ts';
import { recordIn } from './room/result.ts';
import { formatSnapshot, parseSnapshot, roomFromSnapshot } from './room/snapshot.ts';
import { isPlayedOut, type RoomState } from './room/state.ts';
import { type AwaitTurn, BACKGROUND } from './scheduler.ts';
import { DamagedRoomError, type Store } from './store/store.ts';

/** How many entries are read at once, and how many are replayed before other work has its turn. */
const PAGE = 1000;
const SLICE = 64;

/** A snapshot holds the present match's moves, so in a very long match they are further apart. */
const entriesPerSnapshot = ({ number, matchFrom }: RoomState) => SLICE + (number - matchFrom) / 32;

/** A room as far as this server has read it. */
export interface CachedRoom {
  room: RoomState | null;
  /** The last entry of `room`, as it is stored. */
  last: string | undefined;
  /** How many entries the stored snapshot covers, and the records of the matches that have ended since, by name. */
  saved: number;
  readonly records: Map<string, GameRecord | undefined>;
}

export const emptyCachedRoom = (): CachedRoom => ({ room: null, last: undefined, saved: 0, records: new Map() });

/** The keys that a room's first `length` entries mention. */
export interface KeyList {
  readonly keys: Set<string>;
  length: number;
}

export interface Step {
  readonly room: RoomState;
  readonly entry: Entry;
  readonly before: RoomState | null;
}

const recordName = (match: number) => `match-${match}`;

/** Moves a copy on by one entry, which is stored as `text`. */
export function advance(copy: CachedRoom, { room, before }: Step, text: string) {
  if (isPlayedOut(room) && room.play !== before?.play) copy.records.set(recordName(room.match), recordIn(room));
  [copy.room, copy.last] = [room, text];
}

function replayed(before: RoomState | null, text: string): Step {
  try {
    const entry: Entry = JSON.parse(text);
    return { room: apply(before, entry), entry, before };
  } catch (error) {
    // Not the error's message, which could quote a seed.
    throw codeOf(error) === 'bad-version' ? error : new DamagedRoomError('An entry cannot be read or played');
  }
}

export function roomReader(store: Store, awaitTurn: AwaitTurn) {
  const snapshotOf = async (id: string) => parseSnapshot(await store.derived(id, 'snapshot'));

  async function* pages(id: string, start: number) {
    for (let from = start; ; from += PAGE) {
      const page = (await store.read(id, from, PAGE)) ?? [];
      yield page;
      if (page.length < PAGE) return;
      await awaitTurn('history', BACKGROUND);
    }
  }

  /** Stores a snapshot if one is due, with the records that only it has. If that fails, it is due again next time. */
  async function save(id: string, copy: CachedRoom) {
    const { room, last, records } = copy;
    if (!room || !last || (records.size === 0 && room.seq - copy.saved < entriesPerSnapshot(room))) return;
    const texts = Object.fromEntries(Array.from(records, ([name, record]) => [name, JSON.stringify(record)]));
    try {
      await store.keepDerived(id, { ...texts, snapshot: formatSnapshot(room, last) });
      copy.saved = room.seq;
      records.clear();
    } catch {
      // The store has told of its own failure, and the log is whole without this.
    }
  }

  /** Reads on from the copy's last entry. Says `false` if that is no longer there: the store has lost some. */
  async function readOn(id: string, copy: CachedRoom, onStep?: (step: Step) => void): Promise<boolean> {
    let expected = copy.last;
    for await (const page of pages(id, Math.max(0, (copy.room?.seq ?? 0) - 1))) {
      if (expected !== undefined && page[0] !== expected) return false;
      for (const [i, text] of page.slice(expected === undefined ? 0 : 1).entries()) {
        if (i > 0 && i % SLICE === 0) await awaitTurn('history', BACKGROUND);
        const step = replayed(copy.room, text);
        advance(copy, step, text);
        onStep?.(step);
      }
      expected = undefined;
      if (page.length === PAGE) await save(id, copy);
    }
    return true;
  }

  async function fromSnapshot(id: string): Promise<CachedRoom | null> {
    const snapshot = await snapshotOf(id);
    if (!snapshot) return null;
    try {
      return { ...emptyCachedRoom(), room: roomFromSnapshot(snapshot), last: snapshot.last, saved: snapshot.room.seq };
    } catch {
      return null;
    }
  }

  async function fromStart(id: string): Promise<CachedRoom> {
    const copy = emptyCachedRoom();
    await readOn(id, copy);
    return copy;
  }

  return {
    save,
    readOn,
    /** From the snapshot if that fits the log, and otherwise from the first entry. */
    async open(id: string): Promise<CachedRoom> {
      const quick = await fromSnapshot(id);
      return quick && (await readOn(id, quick)) ? quick : fromStart(id);
    },
    /** Every key that may mean something in a room, without playing any of it. It goes on from an `earlier` list. */
    async listKeys(id: string, earlier: KeyList | undefined): Promise<KeyList> {
      const snapshot = earlier ? null : await snapshotOf(id);
      const fits = snapshot && (await store.read(id, snapshot.room.seq - 1, 1))?.[0] === snapshot.last;
      const list =
        earlier ??
        (fits ? { keys: new Set(snapshot.keys), length: snapshot.room.seq } : { keys: new Set(), length: 0 });
      for await (const page of pages(id, list.length)) {
        for (const [, key = ''] of page.join().matchAll(/"key":"([^"]+)"/g)) list.keys.add(key);
        list.length += page.length;
      }
      return list;
    },
    /** The record of an earlier match that was played to its end. */
    async record(id: string, { records }: CachedRoom, match: number): Promise<unknown> {
      const name = recordName(match);
      if (records.has(name)) return records.get(name);
      const stored = await store.derived(id, name);
      if (stored) return JSON.parse(stored);
      // The store has lost it, so all that is derived from the log is made again.
      await save(id, await fromStart(id));
      return JSON.parse((await store.derived(id, name)) ?? '');
    },
  };
}
