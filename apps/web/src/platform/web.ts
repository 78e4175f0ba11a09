import type { Platform } from './platform.ts';

export const platform: Platform = {
  // In a sandboxed frame merely naming `localStorage` throws, so it is named only inside the calls.
  store: {
    get: (key) => localStorage.getItem(`skip-table/${key}`),
    set: (key, text) => localStorage.setItem(`skip-table/${key}`, text),
  },
  languages: navigator.languages,
};
