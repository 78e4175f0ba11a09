import type { Language, Plural } from '../../../i18n/languages.ts';
import { format } from '../../../i18n/translate.ts';
import type { words } from './en.ts';

export type Key = keyof typeof words;
export type Catalogue = { readonly [K in Key]: (typeof words)[K] extends string ? string : Plural };

type Params = Readonly<Record<string, string | number | Phrase>>;

/** A text to be put into words. Its parameters may be phrases too. */
export interface Phrase {
  readonly key: Key;
  readonly params?: Params;
}

export const phrase = (key: Key, params?: Params): Phrase => ({ key, params });

export const CATALOGUES: Readonly<Record<Language, () => Promise<{ readonly words: Catalogue }>>> = {
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
  it: () => import('./it.ts'),
  de: () => import('./de.ts'),
  fr: () => import('./fr.ts'),
};

/** The texts of the analysis in one language. */
export function wordsIn(language: Language, catalogue: Catalogue) {
  function say(key: Key, params: Params = {}): string {
    const plain = Object.entries(params).map(([name, it]) => [name, typeof it === 'object' ? tell(it) : it]);
    return format(language, catalogue[key], Object.fromEntries(plain));
  }
  const tell = ({ key, params }: Phrase) => say(key, params);
  const percent = new Intl.NumberFormat(language, { style: 'percent' });
  return { language, say, tell, percent: (points: number) => percent.format(points / 100) };
}

export type Words = ReturnType<typeof wordsIn>;

export const loadWords = async (language: Language) => wordsIn(language, (await CATALOGUES[language]()).words);
