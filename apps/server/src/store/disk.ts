import { codeOf, log, logFault, messageOf } from '../log.ts';
import { HEAD_KEYS, type Head, readHead } from './head.ts';
import { folderFault, openLevel, safeWrites, type Write } from './level.ts';
import { inMemory } from './memory.ts';
import { Damage, type Lives, type Store } from './store.ts';

const entryKey = (room: string, index: number) => `entry/${room}/${String(index).padStart(9, '0')}`;
const putHead = (room: string, head: Head): Write => ({
  type: 'put',
  key: `head/${room}`,
  value: JSON.stringify(head),
});

/** The embedded store: LevelDB in one folder, for one server. */
export async function diskStore(folder: string, { idleMs, slowIdleMs }: Lives): Promise<Store> {
  const db = await openLevel(folder);
  const { commit, check, close } = safeWrites(db, loadHeads);
  let heads = new Map<string, Head>();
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
  }

  /** Its entries stay, for whoever wants to mend it, until it expires like any other room. */
  async function setAside(room: string, damaged: string) {
    const head: Head = { format: 1, length: 0, wakeAt: null, touched: Date.now(), damaged };
    await db.batch([putHead(room, head)], { sync: true });
    log('error', 'room-set-aside', { room, message: 'Its head is damaged' });
    return head;
  }

  const expired = (head: Head) => head.touched + (head.slow ? slowIdleMs : idleMs) <= Date.now();

  function living(room: string) {
    const head = heads.get(room);
    return head && !expired(head) && head.damaged === undefined ? head : undefined;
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
    const keys = await db.keys({ gt: `entry/${room}/`, lt: `entry/${room}0` }).all();
    await commit([...keys, `head/${room}`].map((key) => ({ type: 'del', key })));
    heads.delete(room);
  }

  async function clearExpired() {
    for (const room of [...heads.keys()]) {
      const head = heads.get(room);
      if (head && expired(head) && !writing.has(room)) await alone(room, () => clear(room));
    }
  }

  async function readEntries(room: string, head: Head, from: number) {
    const range = { gte: entryKey(room, from), lt: entryKey(room, head.length) };
    const found = await db
      .iterator(range)
      .all()
      .catch((error: unknown) => {
        throw codeOf(error) === 'LEVEL_CORRUPTION' ? new Damage(messageOf(error)) : error;
      });
    if (found.some(([key], i) => key !== entryKey(room, from + i))) throw new Damage('An entry is missing');
    // With its last entries missing, a room is as long as what is there.
    const length = from + found.length;
    if (length < head.length && heads.get(room) === head) heads.set(room, { ...head, length });
    return found.map(([, entry]) => entry);
  }

  await loadHeads().catch((error: unknown) => {
    throw folderFault(folder, error, 'cannot be read');
  });
  const clearing = setInterval(() => clearExpired().catch(logFault('clearing-failed')), Math.min(idleMs, 60_000));

  return {
    ...inMemory(),
    async append(room, index, entry, wakeAt, lease) {
      if (writing.has(room) || (living(room)?.length ?? 0) !== index) return false;
      const head: Head = { format: 1, length: index + 1, wakeAt, touched: Date.now(), ...lease };
      return alone(room, async () => {
        await commit([{ type: 'put', key: entryKey(room, index), value: entry }, putHead(room, head)]);
        heads.set(room, head);
        lasts.set(head, entry);
        return true;
      });
    },
    async read(room, from) {
      const head = living(room);
      if (!head) return null;
      const last = from === head.length - 1 && lasts.get(head);
      return last ? [last] : readEntries(room, head, from);
    },
    async due(by) {
      const rooms: string[] = [];
      for (const [room, head] of heads)
        if (head.wakeAt !== null && head.wakeAt <= by && !expired(head)) rooms.push(room);
      return rooms;
    },
    async roomOf(code) {
      for (const [room, head] of heads) if (head.code === code && living(room)) return room;
      return null;
    },
    check,
    async close() {
      clearInterval(clearing);
      await close();
    },
  };
}
