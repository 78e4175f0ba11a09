import type { Language, Plural } from '../../../i18n/languages.ts';
import { format } from '../../../i18n/translate.ts';
import { useKit } from '../../../kit/kit.ts';
import { useLate } from '../../../kit/use-late.ts';
import type { words } from './en.ts';

type Key = keyof typeof words;

export type PuzzleWords = { readonly [K in Key]: (typeof words)[K] extends string ? string : Plural };

/** A text of the puzzles, in the player's language. */
export type Say = (key: Key, params?: Readonly<Record<string, string | number | undefined>>) => string;

export const CATALOGUES: Readonly<Record<Language, () => Promise<{ readonly words: PuzzleWords }>>> = {
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
  it: () => import('./it.ts'),
  de: () => import('./de.ts'),
  fr: () => import('./fr.ts'),
};

const sayIn =
  (language: Language, catalogue: PuzzleWords): Say =>
  (key, params = {}) =>
    format(language, catalogue[key], params);

/** `null` until the words have come. */
export function useSay(): Say | null {
  const { language } = useKit().locale.value;
  const catalogue = useLate(CATALOGUES[language]);
  return catalogue && sayIn(language, catalogue.words);
}
