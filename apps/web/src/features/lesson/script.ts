import type { MessageKey } from '../../i18n/keys.ts';

/** A short game on a set position. A step with nothing to `say` is the computer's. */
export interface Lesson {
  readonly position: unknown;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly steps: readonly { readonly move: string; readonly say?: MessageKey }[];
  readonly closing: MessageKey;
}
