import { setTimeout as pause } from 'node:timers/promises';
import { RuleError } from '@skiptable/engine';
import type { Store } from './store.ts';

/** How often a change is made again because another got there first. */
const MOST_TRIES = 30;
const FORMAT = 1;

function parseItem<T>(text: string): T {
  const { format, ...item } = JSON.parse(text);
  if (format > FORMAT) throw new RuleError('bad-version', 'A newer release has stored this');
  return item;
}

/** Reads an item, and stores what `change` makes of it, unless that is the very same. Resolves to it as it is stored. */
export async function changeItem<T extends object | null>(
  store: Pick<Store, 'item' | 'replaceItem'>,
  name: string,
  change: (item: NonNullable<T> | null) => T,
  lifeMs?: number,
): Promise<T> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const old = await store.item(name);
    const before = old === null ? null : parseItem<NonNullable<T>>(old);
    const after = change(before);
    if (after === before) return after;
    if (await store.replaceItem(name, old, JSON.stringify({ format: FORMAT, ...after }), lifeMs)) return after;
    await pause(Math.random() * 10 * (tries + 1));
  }
  throw new Error(`The store refused a change to an item ${MOST_TRIES} times`);
}
