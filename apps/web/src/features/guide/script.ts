import type { MessageKey } from '../../i18n/keys.ts';

/** A short game against Mouse on a set position. Both sides' moves are fixed, and she has a line for each. */
export interface Script {
  readonly position: unknown;
  readonly options: Readonly<Record<string, unknown>>;
  /** The corners of the part of the board in which it is played. */
  readonly closeUp?: readonly string[];
  readonly steps: readonly { readonly move: string; readonly say: MessageKey }[];
  readonly closing: MessageKey;
}
