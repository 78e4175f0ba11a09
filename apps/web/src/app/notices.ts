import { t } from '../i18n/translate.ts';
import { observable } from '../observable.ts';

/** Messages for the player that stay until they are closed. Each is a function, so that it follows the language. */
export const notices = observable<readonly (() => string)[]>([]);

export function notify(message: () => string) {
  notices.set([...notices.get().filter((old) => old() !== message()), message]);
}

const passing = new WeakSet<() => string>();

/** Says why no game is on the table. That stops being true once one is. */
export function notifyUntilNextGame(message: () => string) {
  passing.add(message);
  notify(message);
}

export const dismissPassing = () => notices.set(notices.get().filter((message) => !passing.has(message)));

export const dismiss = (message: () => string) => notices.set(notices.get().filter((old) => old !== message));

export function notifyFault(fault: unknown) {
  notify(() => t('notice.fault', { detail: fault instanceof Error ? fault.message : String(fault) }));
}
