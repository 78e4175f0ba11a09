import { codeOf, log, logError, messageOf } from '../log.ts';
import { diskItems } from './disk-items.ts';
import { HEAD_KEYS, type Head, readHead } from './head.ts';
import { folderError, openLevel, safeWrites, type Write } from './level.ts';
import { inMemory } from './memory.ts';
import { DamagedRoomError, type Lifetimes, lifetimeOf, type Store } from './store.ts';

const entryKey = (room: string, index: number) => `entry/${room}/${String(index).padStart(9, '0')}`;
const derivedKey = (room: string, name: string) => `derived/${room}/${name}`;
const putHead = (room: string, head: Head): Write => ({
  type: 'put',
  key: `head/${room}`,
  value: JSON.stringify(head),
});

function asDamage(error: unknown): never {
  throw codeOf(error) === 'LEVEL_CORRUPTION' ? new DamagedRoomError(messageOf(error)) : error;
}

/** How many keys of an expired room go in one write, which moves wait for. */
const CLEARED_AT_ONCE = 500;

/** The embedded store: LevelDB in one folder, for one server. */
export async function diskStore(folder: string, lifetimes: Lifetimes): Promise<Store> {
  const db = await openLevel(folder);
  const { commit, check, close } = safeWrites(db, loadHeads);
  let heads = new Map<string, Head>();
  /** Rooms by their codes. Some may have expired. */
  const coded = new Map<string, string>();
  /** Each room's last entry, which every change reads first. */
  const lasts = new WeakMap<Head, string>();
  const writing = new Set<string>();

  async function loadHeads() {
    const found = new Map<string, Head>();
    for await (const [key, text] of db.iterator(HEAD_KEYS)) {
      const [room, head] = [key.slice(5), readHead(text)];
      if (head === 'damaged') found.set(room, await setAside(room, text));
      else if (head !== 'newer') found.set(room, head);
    }
    heads = found;
    for (const [room, head] of heads) if (head.code && !expired(room, head)) coded.set(head.code, room);
  }

  /** Its entries stay, for whoever wants to mend it, until it expires like any other room. */
  async function setAside(room: string, damaged: string) {
    const head: Head = { format: 1, length: 0, wakeAt: null, touched: Date.now(), damaged };
    await db.batch([putHead(room, head)], { sync: true });
    log('error', 'room-set-aside', { room, message: 'Its head is damaged' });
    return head;
  }

  const expired = (room: string, head: Head) => head.touched + lifetimeOf(room, head.slow, lifetimes) <= Date.now();

  function living(room: string) {
    const head = heads.get(room);
    return head && !expired(room, head) && head.damaged === undefined ? head : undefined;
  }

  async function alone<T>(room: string, work: () => Promise<T>): Promise<T> {
    writing.add(room);
    try {
      return await work();
    } finally {
      writing.delete(room);
    }
  }

  async function clear(room: string) {
    for (const kind of ['derived', 'entry']) {
      const range = { gt: `${kind}/${room}/`, lt: `${kind}/${room}0`, limit: CLEARED_AT_ONCE };
      for (let keys = await db.keys(range).all(); keys.length > 0; ) {
        await commit(keys.map((key) => ({ type: 'del', key })));
        keys = await db.keys({ ...range, gt: keys.at(-1) ?? range.gt }).all();
      }
    }
    await commit([{ type: 'del', key: `head/${room}` }]);
    const code = heads.get(room)?.code ?? '';
    if (coded.get(code) === room) coded.delete(code);
    heads.delete(room);
  }

  async function clearExpired() {
    for (const room of [...heads.keys()]) {
      const head = heads.get(room);
      if (head && expired(room, head) && !writing.has(room)) await alone(room, () => clear(room));
    }
  }

  /** With its last entries missing, a room is as long as what is there. */
  async function shorten(room: string, head: Head) {
    const [last] = await db
      .keys({ gte: entryKey(room, 0), lt: entryKey(room, head.length), reverse: true, limit: 1 })
      .all();
    const length = last ? Number(last.split('/').at(-1)) + 1 : 0;
    if (heads.get(room) === head) heads.set(room, { ...head, length });
  }

  async function readEntries(room: string, head: Head, from: number, most: number) {
    const range = {
      gte: entryKey(room, from),
      lt: entryKey(room, head.length),
      limit: most,
      highWaterMarkBytes: 2 ** 20,
    };
    const found = await db.iterator(range).all().catch(asDamage);
    if (found.some(([key], i) => key !== entryKey(room, from + i))) throw new DamagedRoomError('An entry is missing');
    if (found.length < Math.min(most, head.length - from)) await shorten(room, head);
    return found.map(([, entry]) => entry);
  }

  await loadHeads().catch((error: unknown) => {
    throw folderError(folder, error, 'cannot be read');
  });
  const clearing = setInterval(
    () => clearExpired().catch(logError('clearing-failed')),
    Math.min(lifetimes.idleMs, 60_000),
  );

  const { stopClearing, ...items } = diskItems(db, commit);

  return {
    ...inMemory(),
    ...items,
    async append(room, index, entry, wakeAt, metadata) {
      if (writing.has(room) || (living(room)?.length ?? 0) !== index) return false;
      const head: Head = { format: 1, length: index + 1, wakeAt, touched: Date.now(), ...metadata };
      return alone(room, async () => {
        await commit([{ type: 'put', key: entryKey(room, index), value: entry }, putHead(room, head)]);
        heads.set(room, head);
        if (head.code) coded.set(head.code, room);
        lasts.set(head, entry);
        return true;
      });
    },
    async read(room, from, most) {
      const head = living(room);
      if (!head) return null;
      const last = from === head.length - 1 && lasts.get(head);
      return last ? [last] : readEntries(room, head, from, most);
    },
    async keepDerived(room, texts) {
      if (!living(room)) return;
      await commit(Object.entries(texts).map(([name, value]) => ({ type: 'put', key: derivedKey(room, name), value })));
    },
    derived: async (room, name) => (living(room) && (await db.get(derivedKey(room, name)).catch(asDamage))) ?? null,
    async due(by, most) {
      const due: { room: string; wakeAt: number }[] = [];
      for (const [room, head] of heads) {
        if (head.wakeAt !== null && head.wakeAt <= by && !expired(room, head)) due.push({ room, wakeAt: head.wakeAt });
      }
      return due
        .sort((a, b) => a.wakeAt - b.wakeAt)
        .slice(0, most)
        .map(({ room }) => room);
    },
    async roomOf(code) {
      const room = coded.get(code);
      return room !== undefined && living(room)?.code === code ? room : null;
    },
    check,
    async close() {
      clearInterval(clearing);
      stopClearing();
      await close();
    },
  };
}
