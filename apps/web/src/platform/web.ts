import type { Platform } from './platform.ts';

export const platform: Platform = {
  // In a sandboxed frame merely naming `localStorage` throws, so it is named only inside the calls.
  store: {
    get: (key) => localStorage.getItem(`skip-table/${key}`),
    set: (key, text) => localStorage.setItem(`skip-table/${key}`, text),
    watch: (listener) => addEventListener('storage', listener),
  },
  languages: () => navigator.languages,
  ready() {
    // Offline play is a bonus: where the worker is refused, the game is the same but for that.
    if (import.meta.env.PROD && self === top) navigator.serviceWorker?.register('./sw.js').catch(() => {});
  },
};
