import { platform } from '#platform';
import { type MessageKey, t } from '../i18n/translate.ts';
import { observable } from '../observable.ts';
import { notify } from './notices.ts';

/** Changes when something else has changed what is stored. */
export const storeVersion = observable(0);

const told = new Set<MessageKey>();
/** What the store refused, so that this visit at least goes on as if it had been saved. */
const unsaved = new Map<string, string>();

function tellOnce(key: MessageKey) {
  if (!told.has(key)) notify(() => t(key));
  told.add(key);
}

function getText(key: string): string | null {
  try {
    return unsaved.get(key) ?? platform.store.get(key);
  } catch {
    tellOnce('notice.cannotSave');
    return null;
  }
}

function setText(key: string, text: string): boolean {
  try {
    platform.store.set(key, text);
    unsaved.delete(key);
    return true;
  } catch (error) {
    tellOnce(error instanceof Error && error.name === 'QuotaExceededError' ? 'notice.full' : 'notice.cannotSave');
    unsaved.set(key, text);
    return false;
  }
}

/** Copies text that cannot be read to a key of its own. Says whether it is safe there. */
function keep(key: string, text: string): boolean {
  for (let copy = 1; ; copy++) {
    const place = `${key}/unreadable/${copy}`;
    const there = getText(place);
    if (there === text && !unsaved.has(place)) return true;
    if (there === null || there === text) return setText(place, text);
  }
}

/**
 * One stored thing, as JSON. `read` checks it, and throws if it is damaged or from a newer release.
 * Such text is never lost: it is copied aside before anything takes its place.
 */
export function stored<T>(key: string, read: (data: unknown) => T) {
  let known: { text: string; value: T | null } | null = null;

  function load(): T | null {
    const text = getText(key);
    if (!text) return null;
    if (known?.text === text) return known.value;
    try {
      known = { text, value: read(JSON.parse(text)) };
    } catch {
      known = { text, value: null };
      tellOnce('notice.unreadable');
    }
    return known.value;
  }

  return {
    load,
    save(value: T | null) {
      const old = getText(key);
      const text = value === null ? '' : JSON.stringify(value);
      if (old && load() === null && !keep(key, old)) unsaved.set(key, text);
      else setText(key, text);
      known = { text, value };
    },
  };
}

export function fields(data: unknown): Readonly<Record<string, unknown>> {
  if (typeof data === 'object' && data !== null) return { ...data };
  throw new Error('Not an object');
}

export function count(data: unknown): number {
  if (typeof data === 'number' && Number.isInteger(data) && data >= 0) return data;
  throw new Error('Not a count');
}

/** The fields of a stored thing in format 1. */
export function formatOne(data: unknown): Readonly<Record<string, unknown>> {
  if (fields(data).format === 1) return fields(data);
  throw new Error('Not a format that this release knows');
}
