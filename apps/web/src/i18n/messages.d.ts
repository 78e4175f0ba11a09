// What `build/messages.ts` makes of `locales/`.
import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Language } from './languages.ts';

/** A plain text, or a parsed ICU message. */
export type Message = string | MessageFormatElement[];
export type Messages = Readonly<Record<string, Message | undefined>>;

/** The fallback language's `start` bundle, which is in the first script. */
export const FIRST: Messages;
/** Every other bundle, by language and name. */
export const BUNDLES: Readonly<Record<Language, Partial<Record<string, () => Promise<{ default: Messages }>>>>>;
