import { Refusal } from '@skiptable/online';
import type { I18n } from '../../i18n/translate.ts';
import type { Kit } from '../../kit/kit.ts';

/** The room had changed while the request was on its way, and the screen already shows how. */
const OVERTAKEN = ['closed', 'started', 'not-started', 'not-host', 'not-seated', 'not-joined', 'not-your-turn'];

export const isRefusal = (error: unknown, ...codes: string[]) => error instanceof Refusal && codes.includes(error.code);

/** The pause before a server that could not be reached is tried again. */
export const RETRY_MS = 2000;

/** Trying again later can help. */
export const isPassing = (error: unknown) => isRefusal(error, 'unavailable', 'too-many-connections');

/** What to tell the player of a request that failed; `null` if there is nothing to say. */
export function describe(error: unknown, { t, tryText }: Pick<I18n, 't' | 'tryText'>): string | null {
  if (isRefusal(error, ...OVERTAKEN)) return null;
  const { code, message } = error instanceof Refusal ? error : { code: '', message: String(error) };
  return tryText(`online.refusal.${code}`) || t('notice.fault', { detail: message });
}

export function tellRefusal(error: unknown, kit: Kit) {
  if (describe(error, kit)) kit.notices.addPassing(() => describe(error, kit) ?? '');
}
