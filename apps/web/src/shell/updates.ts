import { computed, effect, signal, untracked } from '@preact/signals';
import type { ShellApp } from './create-app.ts';

/** Keeps the offline copy in the player's language, looks for a release at each return, and takes one between games. */
export function keepUpToDate({ platform, profile, locale, visible, table, session, dialogs, history }: ShellApp) {
  const release = signal<string | null>(null);
  const copy = platform.keepOfflineCopy?.((found) => {
    release.value = found;
  });
  if (!copy) return;
  computed(() => locale.value.language).subscribe(copy.keep);
  // The browser looks by itself once a page has loaded. A worker that is found sooner, while the old one is still
  // serving scripts, can be left waiting in Chromium.
  let wasVisible = visible.peek();
  visible.subscribe((on) => {
    if (on && !wasVisible) copy.lookForRelease();
    wasVisible = on;
  });

  function take() {
    const found = release.peek();
    // What could not be stored lives only in this page.
    if (found && !profile.storage.hasUnsaved()) history.reload(found);
  }

  effect(() => {
    if (release.value && !table.value && !dialogs.anyOpen.value) untracked(take);
  });
  // Somebody who goes from rematch to rematch is between games as each begins. People in a room are not kept waiting.
  session.subscribe((started) => started?.mode.pauses && take());
}
