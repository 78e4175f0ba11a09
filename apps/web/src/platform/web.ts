import { browser } from './browser.ts';
import { keepOfflineCopy } from './offline-copy.ts';
import type { Platform } from './platform.ts';
import { trimLink } from './trim-link.ts';

let asked = false;

/** A browser may clear a site's storage unless it is asked not to. Some ask the player, so this waits until they play. */
export function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

/** The game as a page of its own. */
export const web: Platform = {
  ...browser,
  tell({ type }) {
    if (type === 'playing') askToPersist();
  },
  get storeOf() {
    // Only Safari has this, and only its installed apps have a store of their own.
    if (!('standalone' in navigator)) return undefined;
    return navigator.standalone ? 'app' : 'browser';
  },
  keepOfflineCopy,
  link: async (packed) => new URL(location.pathname + (packed ? `#g=${packed}` : ''), location.href).href,
  takeShared() {
    const packed = new URLSearchParams(location.hash.slice(1)).get('g');
    // Taken out of the address, so that a reload does not throw away the moves made since.
    if (packed !== null) history.replaceState(history.state, '', location.pathname + location.search);
    return packed && trimLink(packed);
  },
};
