import type { Ticket } from '../modes/mode.ts';
import type { App, ScreenEvent, Viewing } from '../screens/app.ts';

/** Where the player is. None of these is there at home. */
export interface Place {
  readonly ticket?: Ticket | undefined;
  readonly viewing?: Viewing;
  /** What opens a screen that has no table. */
  readonly screen?: ScreenEvent;
}

/**
 * Deals with a script that does not come. A browser may remember that it failed, and a new release may have removed
 * it, so the page reloads into the same place. It does that by itself only once, and never while it is offline.
 */
export function createComeback({ t, notices, send }: Pick<App, 't' | 'notices' | 'send'>, here: () => Place) {
  let reloaded = false;

  function reload() {
    // The history keeps it over the reload, even where storage is forbidden.
    history.replaceState({ ...history.state, comeback: JSON.stringify(here()) }, '');
    location.reload();
  }

  return {
    /** The place that this page was reloaded into, once. A screen that has no table is put up at once. */
    take(): Place | null {
      const { comeback, ...rest } = history.state ?? {};
      if (typeof comeback !== 'string') return null;
      reloaded = true;
      history.replaceState(rest, '');
      const place: Place = JSON.parse(comeback);
      if (place.screen) send(place.screen);
      return place;
    },
    /** With `asks`, the reload is left to the player. Returns what to call if the script comes after all. */
    onTrouble(asks = false): () => void {
      const notice = { text: () => t('notice.notLoaded'), action: { text: () => t('notice.retry'), run: reload } };
      const waits = reloaded || !navigator.onLine || asks;
      if (waits) notices.add(notice);
      else reload();
      return () => notices.dismiss(notice);
    },
  };
}
