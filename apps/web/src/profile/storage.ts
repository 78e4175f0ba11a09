import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Items, Store } from '../platform/platform.ts';

export type StorageTrouble = 'cannotSave' | 'full' | 'saveFailed' | 'unreadable';

/** One stored thing. Whatever loads it follows its changes. */
export interface Slot<T> {
  readonly key: string;
  load(): T | null;
  /** Says whether the store has taken it. If not, or with `lasting` false, it is remembered until the page is closed. */
  save(value: T | null, lasting?: boolean): boolean;
  /** Whether the store has what was saved last. If it had refused that, it is offered it again. */
  flush(): boolean;
}

export const FORMAT = v.literal(1);
export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Tells one thing from any other, across tabs and devices. */
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const DATE = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

/** Things kept as JSON in the platform's store. Each kind of trouble is told once. */
export function createStorage(store: Store, onTrouble: (trouble: StorageTrouble) => void) {
  const told = new Set<StorageTrouble>();
  /** What the store refused, so that this visit at least goes on as if it had been saved. */
  const unsaved = new Map<string, string>();
  /** Counts the changes that something else has made: another tab, or saves that arrive late. */
  const foreignChanges = signal(0);

  function tellOnce(trouble: StorageTrouble) {
    // Afterwards, since things are loaded in the middle of rendering.
    if (!told.has(trouble)) queueMicrotask(() => onTrouble(trouble));
    told.add(trouble);
  }

  function inStore(key: string): string | null {
    try {
      return store.get(key);
    } catch {
      tellOnce('cannotSave');
      return null;
    }
  }

  const getText = (key: string) => unsaved.get(key) ?? inStore(key);

  function setText(key: string, text: string): boolean {
    try {
      store.set(key, text);
      unsaved.delete(key);
      return true;
    } catch (error) {
      tellOnce(error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'cannotSave');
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

  /** Text that is damaged, or from a newer release, is never lost: it is copied aside before anything takes its place. */
  function slot<T>(key: string, schema: v.GenericSchema<unknown, T>): Slot<T> {
    const saves = signal(0);
    let read: { text: string; value: T | null } | null = null;

    function parse(text: string): T | null {
      if (read?.text === text) return read.value;
      try {
        read = { text, value: v.parse(schema, JSON.parse(text)) };
      } catch {
        read = { text, value: null };
        tellOnce('unreadable');
      }
      return read.value;
    }

    function load(): T | null {
      // Read only so that signals follow them.
      void (saves.value + foreignChanges.value);
      const text = getText(key);
      return text ? parse(text) : null;
    }

    function save(value: T | null, lasting = true): boolean {
      const old = inStore(key);
      const text = value === null ? '' : JSON.stringify(value);
      const mayWrite = lasting && (!old || parse(old) !== null || keep(key, old));
      if (mayWrite) setText(key, text);
      else unsaved.set(key, text);
      read = { text, value };
      saves.value = saves.peek() + 1;
      return !unsaved.has(key);
    }

    return { key, load, save, flush: () => !unsaved.has(key) || save(load()) };
  }

  return {
    slot,
    foreignChanges,
    /** Whether a reload would lose something. */
    hasUnsaved: () => unsaved.size > 0,
    /** Call it when the store is ready. `onEarly` is given what was saved before a late store took its place. */
    watch(onEarly: (early: Items) => void) {
      function onChange(early: Items = {}) {
        foreignChanges.value++;
        if (Object.keys(early).length > 0) onEarly(early);
      }
      store.watch?.(onChange, () => tellOnce('saveFailed'));
    },
  };
}

export type Storage = ReturnType<typeof createStorage>;
