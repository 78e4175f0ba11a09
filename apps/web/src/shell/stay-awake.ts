import { computed } from '@preact/signals';
import type { App } from '../app/app.ts';
import { IN_PLAY } from '../app/session.ts';

/** Whether the screen must stay on: in live play, and while a feature waits for something. */
const needsScreen = (app: App) =>
  computed(() => {
    const { mode, snapshot } = app.session.value ?? {};
    const { match, phase = '' } = snapshot?.value ?? {};
    const isLive = Boolean(match) && IN_PLAY.includes(phase) && !mode?.isSlow?.();
    // A hidden page loses its lock, and must ask again.
    return app.visible.value && (isLive || app.features.codes().some(({ isWaiting }) => isWaiting?.()));
  });

/** Keeps the screen on for as long as it is needed, and no longer. */
export function stayAwake(app: App) {
  let release: (() => void) | undefined;
  needsScreen(app).subscribe((isNeeded) => {
    release?.();
    release = isNeeded ? app.platform.lockScreenOn?.() : undefined;
  });
}
