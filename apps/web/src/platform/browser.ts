import type { Platform } from './platform.ts';

/** The browser's own means. Nothing else names them, so a build whose adapter leaves them out holds no trace of them. */
export const browser = {
  // In a sandboxed frame merely naming `localStorage` throws, so it is named only inside the calls.
  store: {
    get: (key) => localStorage.getItem(`skip-table/${key}`),
    set: (key, text) => localStorage.setItem(`skip-table/${key}`, text),
    watch: (onChange) => addEventListener('storage', () => onChange()),
  },
  languages: () => navigator.languages,
  copy: async (text) => navigator.clipboard.writeText(text),
  watchVisibility(listener) {
    document.addEventListener('visibilitychange', () => listener(!document.hidden));
    listener(!document.hidden);
  },
} satisfies Partial<Platform>;
