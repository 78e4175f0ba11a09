import { formatRecord, RECORD_LIMITS, readRecord } from '@skiptable/engine';
import type { App } from '../../app/app.ts';
import { sharedGame } from '../../app/routes.ts';
import { causeOf, checkAgainstRules } from '../../games/shared-game.ts';
import { NotUtf8, readJson } from '../../platform/read-json.ts';
import { isProgress, mergeProgress, readProgress } from '../../profile/file.ts';
import { type Known, nextUnknown, recognise, type UnknownPlayer } from './whose.ts';

/** Room for the progress of a large family over ten years. */
const MOST_BYTES = 50_000_000;

/** A file of progress that waits to be told who one of its players is. */
export interface Asking extends UnknownPlayer {
  /** With the id of a candidate, or `null` for a new player. Gives the next question, or else loads the file. */
  answer(id: string | null): Asking | undefined;
}

function loadProgress({ t, profile, notices }: App, data: unknown): Asking | undefined {
  const file = readProgress(data, profile);
  if ('cause' in file) {
    const { cause, field } = file;
    const damage = () => (field ? t('file.field', { field }) : t('progress.damaged'));
    notices.addTemporary(() => t('progress.refused', { cause: cause === 'newer' ? t('file.newer') : damage() }));
    return undefined;
  }
  const here = profile.players.all.peek();

  const goOn = (known: Known): Asking | undefined => {
    const unknown = nextUnknown(file.players, here, known);
    if (unknown) return { ...unknown, answer: (id) => goOn(new Map([...known, [unknown.player.id, id]])) };
    const isStored = mergeProgress(profile, file, known);
    notices.addTemporary(() => t(isStored ? 'progress.loaded' : 'progress.notStored'));
    return undefined;
  };
  return goOn(recognise(file.players, here, profile.isEmpty()));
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

/** Opens a finished game in the analysis, plays on from any other, and merges progress unless it must be asked whose that is. */
export async function openFile(app: App, file: Blob): Promise<Asking | undefined> {
  const { t, notices } = app;
  const refuse = (cause: 'tooLarge' | 'notUtf8' | 'notAGame') =>
    void notices.addTemporary(() => t('progress.unreadable', { cause: t(`file.${cause}`) }));
  notices.dismissTemporary();
  if (file.size > MOST_BYTES) return refuse('tooLarge');
  let data: unknown;
  try {
    data = readJson(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return refuse(file.size > RECORD_LIMITS.bytes ? 'tooLarge' : error instanceof NotUtf8 ? 'notUtf8' : 'notAGame');
  }
  if (isProgress(data)) return loadProgress(app, data);
  if (file.size > RECORD_LIMITS.bytes) return refuse('tooLarge');
  openGame(app, data);
  return undefined;
}
