import { t } from '../i18n/translate.ts';
import { viewing } from '../replay/viewing.ts';
import { goHome, takeUp } from './begin.ts';
import { dismissPassing, notifyUntilNextGame } from './notices.ts';
import { causeOf, check } from './sharing.ts';

/** Opens a game from a link or a file: a finished one as a replay, any other to play on. */
export async function openGame(read: () => Promise<Uint8Array>) {
  try {
    const { record, finished } = check(await read());
    if (!finished) return takeUp(record);
    goHome();
    dismissPassing();
    viewing.set({ mode: 'replay', record });
  } catch (error) {
    notifyUntilNextGame(() => t('file.refused', { cause: causeOf(error) }));
  }
}
