import { formatRecord, RECORD_LIMITS, readRecord } from '@skiptable/engine';
import type { App } from '../../app/app.ts';
import { sharedGame } from '../../app/routes.ts';
import { causeOf, checkAgainstRules } from '../../games/shared-game.ts';
import { NotUtf8, readJson } from '../../platform/read-json.ts';
import { isProgress, mergeFile } from '../../profile/progress/progress.ts';

/** Merges a file of progress, and says how that went. */
function loadProgress({ t, profile }: App, file: unknown): () => string {
  const flaw = mergeFile(profile, file);
  if (!flaw) return () => t('progress.loaded');
  // A key ends in a game's id, which is not shown.
  const field = flaw.key?.replace(/\/.*/, '');
  const damage = () => (field ? t('file.field', { field }) : t('progress.damaged'));
  return () => t('progress.refused', { cause: flaw.cause === 'newer' ? t('file.newer') : damage() });
}

function openGame(app: App, file: unknown) {
  try {
    const record = readRecord(file);
    // Throws if it has too many moves, before any is played.
    formatRecord(record);
    app.reset(sharedGame(checkAgainstRules(record)));
  } catch (error) {
    app.notices.addTemporary(() => app.t('file.refused', { cause: causeOf(error, app) }));
  }
}

/** Opens a finished game in the analysis, plays on from any other, and merges progress. */
export async function openFile(app: App, file: Blob) {
  const { t, notices } = app;
  const refuse = (cause: 'tooLarge' | 'notUtf8' | 'notAGame') =>
    notices.addTemporary(() => t('progress.unreadable', { cause: t(`file.${cause}`) }));
  notices.dismissTemporary();
  if (file.size > RECORD_LIMITS.bytes) return refuse('tooLarge');
  let data: unknown;
  try {
    data = readJson(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return refuse(error instanceof NotUtf8 ? 'notUtf8' : 'notAGame');
  }
  if (isProgress(data)) notices.addTemporary(loadProgress(app, data));
  else openGame(app, data);
}
