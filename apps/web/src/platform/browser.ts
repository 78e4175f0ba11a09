import type { Platform } from './platform.ts';

declare global {
  interface Document {
    readonly featurePolicy?: { allowsFeature(name: string): boolean };
  }
}

const PREFIX = 'skip-table/';

/** The browser's own means. Nothing else names them, so a build whose adapter leaves them out holds no trace of them. */
export const browser = {
  // In a sandboxed frame merely naming `localStorage` throws, so it is named only inside the calls.
  store: {
    keys: () => Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])),
    get: (key) => localStorage.getItem(PREFIX + key),
    set: (key, text) => localStorage.setItem(PREFIX + key, text),
    remove: (key) => localStorage.removeItem(PREFIX + key),
    watch({ changed }) {
      addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)));
      // A page that was put aside for Back has heard of nothing.
      addEventListener('pageshow', ({ persisted }) => persisted && changed());
    },
  },
  languages: () => navigator.languages,
  copy: async (text) => navigator.clipboard.writeText(text),
  lockScreenOn() {
    // In a frame that may not, Chromium would log an error.
    if (document.featurePolicy?.allowsFeature('screen-wake-lock') === false) return () => {};
    // An older browser has no such thing, and a low battery may be a reason to refuse.
    const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  },
  watchVisibility(listener) {
    document.addEventListener('visibilitychange', () => listener(!document.hidden));
    listener(!document.hidden);
  },
} satisfies Partial<Platform>;
