import type { GameRecord } from '@skiptable/engine';
import { causeOf, checkShared } from '../games/shared-game.ts';
import { sharedTicket } from '../modes/free/free.tsx';
import { isProgress } from '../profile/progress/kind.ts';
import { loadProgress } from '../profile/progress/load.ts';
import type { App } from '../screens/app.ts';

/** Opens a finished game in the analysis, and plays on from any other. */
export function openRecord(app: App, { record, finished }: { record: GameRecord; finished: boolean }, byLink = true) {
  if (!finished) return app.go(sharedTicket(record, byLink));
  app.notices.dismissPassing();
  app.goHome();
  app.send({ type: 'look', viewing: { record } });
}

async function openProgress({ t, profile, notices, fetchLate }: App, bytes: Uint8Array) {
  const flaw = (await fetchLate(loadProgress)).mergeFile(profile, bytes);
  notices.dismissPassing();
  notices.addPassing(() => {
    if (!flaw) return t('progress.loaded');
    if (flaw.cause !== 'damaged') return t('progress.refused', { cause: t(`file.${flaw.cause}`) });
    // A key ends in a game's id, which is not shown.
    const field = flaw.key?.replace(/\/.*/, '');
    return t('progress.refused', { cause: field ? t('file.field', { field }) : t('progress.damaged') });
  });
}

/** Opens what came as a link or a file. Only a file, which the player chose, may hold progress. */
export async function openShared(app: App, read: () => Promise<Uint8Array>, from: 'link' | 'file') {
  try {
    const bytes = await read();
    if (from === 'file' && isProgress(bytes)) await openProgress(app, bytes);
    else openRecord(app, checkShared(bytes), from === 'link');
  } catch (error) {
    app.notices.addPassing(() => app.t('file.refused', { cause: causeOf(error, app) }));
  }
}
