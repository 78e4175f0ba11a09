import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that components and other code can watch. */
export interface Observable<T> {
  get(): T;
  set(value: T): void;
  watch(listener: (value: T) => void): () => void;
}

export function observable<T>(initial: T): Observable<T> {
  let value = initial;
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => value,
    set(next) {
      if (next === value) return;
      value = next;
      for (const listener of [...listeners]) listener(value);
    },
    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** Reads an observable, and renders again when it changes. */
export function useValue<T>(source: Observable<T>): T {
  const [, render] = useState({});
  const value = source.get();
  useLayoutEffect(() => {
    if (source.get() !== value) render({});
    return source.watch(() => render({}));
  }, [source]);
  return value;
}
