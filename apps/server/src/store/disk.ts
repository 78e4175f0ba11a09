import { type BatchOperation, ClassicLevel } from 'classic-level';
import { logFault } from '../log.ts';
import { HOUR_MS, type Store } from './store.ts';

interface Head {
  readonly format: 1;
  readonly length: number;
  readonly wakeAt: number | null;
  readonly touched: number;
}

type Write = BatchOperation<ClassicLevel, string, string>;

const entryKey = (room: string, index: number) => `entry/${room}/${String(index).padStart(9, '0')}`;
const entriesOf = (room: string, from: number, to: number) => ({ gte: entryKey(room, from), lt: entryKey(room, to) });

/** Writes that arrive while the disk is busy go out together, under one sync. */
function groupCommit(db: ClassicLevel) {
  let waiting: Write[] = [];
  let next: Promise<void> | null = null;
  let last: Promise<unknown> = Promise.resolve();
  return (writes: Write[]) => {
    waiting.push(...writes);
    next ??= last.then(() => {
      const batch = waiting;
      [waiting, next] = [[], null];
      return db.batch(batch, { sync: true });
    });
    last = next.catch(() => {});
    return next;
  };
}

/** The embedded store: LevelDB in one folder, for one server. */
export async function diskStore(folder: string, idleMs: number): Promise<Store> {
  const db = new ClassicLevel(folder);
  await db.open().catch((error: Error) => {
    throw new Error(`The store in ${folder} cannot be opened. Is another server using it? (${error.cause ?? error})`);
  });
  const commit = groupCommit(db);
  const heads = new Map<string, Head>();
  for await (const [key, text] of db.iterator({ gt: 'head/', lt: 'head0' })) heads.set(key.slice(5), JSON.parse(text));
  const writing = new Set<string>();
  let opened = { since: 0, counts: new Map<string, number>() };

  const expired = (head: Head) => head.touched + idleMs <= Date.now();

  async function clearExpired() {
    for (const [room, head] of heads) {
      if (!expired(head) || writing.has(room)) continue;
      writing.add(room);
      try {
        await db.clear(entriesOf(room, 0, head.length));
        await db.del(`head/${room}`);
        heads.delete(room);
      } finally {
        writing.delete(room);
      }
    }
  }
  const clearing = setInterval(() => clearExpired().catch(logFault('clearing-failed')), Math.min(idleMs, 60_000));

  function living(room: string) {
    const head = heads.get(room);
    return head && !expired(head) ? head : undefined;
  }

  return {
    async append(room, index, entry, wakeAt) {
      if (writing.has(room) || (living(room)?.length ?? 0) !== index) return false;
      const head: Head = { format: 1, length: index + 1, wakeAt, touched: Date.now() };
      writing.add(room);
      try {
        await commit([
          { type: 'put', key: entryKey(room, index), value: entry },
          { type: 'put', key: `head/${room}`, value: JSON.stringify(head) },
        ]);
        heads.set(room, head);
        return true;
      } finally {
        writing.delete(room);
      }
    },
    async read(room, from) {
      const head = living(room);
      if (!head) return null;
      return from < head.length ? db.values(entriesOf(room, from, head.length)).all() : [];
    },
    async due(by) {
      const rooms: string[] = [];
      for (const [room, head] of heads)
        if (head.wakeAt !== null && head.wakeAt <= by && !expired(head)) rooms.push(room);
      return rooms;
    },
    async countRoom(address) {
      if (Date.now() - opened.since > HOUR_MS) opened = { since: Date.now(), counts: new Map() };
      const count = (opened.counts.get(address) ?? 0) + 1;
      opened.counts.set(address, count);
      return count;
    },
    check: async () => void (await db.get('head/')),
    async close() {
      clearInterval(clearing);
      await db.close();
    },
  };
}
