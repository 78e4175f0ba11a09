// Which entries a profile can do without.
import { type Entries, partsOf } from './entries.ts';

/** The keys of spare entries beyond the newest. */
export function surplus(entries: Entries): string[] {
  const counts = new Map<string, number>();
  const older = sparesIn(entries).filter(({ key }) => {
    const { owner, name, kind } = partsOf(key);
    const count = (counts.get(`${owner}/${name}`) ?? 0) + 1;
    counts.set(`${owner}/${name}`, count);
    return count > (kind?.spare?.most ?? count);
  });
  return older.map(({ key }) => key);
}

/** Newest first. */
function sparesIn(entries: Entries) {
  return entries
    .list(({ spare }) => spare)
    .flatMap(([key, value]) => {
      const time = partsOf(key).kind?.spare?.timeOf(value);
      return time === undefined ? [] : { key, time };
    })
    .sort((a, b) => b.time - a.time || (a.key < b.key ? -1 : 1));
}

export const isReplay = (key: string) => partsOf(key).name === 'replay';

/** The keys of all replays, oldest first. They are what makes way when the store is full. */
export const replaysIn = (entries: Entries) =>
  sparesIn(entries)
    .flatMap(({ key }) => (isReplay(key) ? key : []))
    .reverse();
