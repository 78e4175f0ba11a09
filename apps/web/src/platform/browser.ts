import type { Store } from './platform.ts';

/** In a sandboxed frame merely naming `localStorage` throws, so it is named only inside the calls. */
export const browserStore: Store = {
  get: (key) => localStorage.getItem(`skip-table/${key}`),
  set: (key, text) => localStorage.setItem(`skip-table/${key}`, text),
  watch: (listener) => addEventListener('storage', listener),
};

export const browserLanguages = () => navigator.languages;
