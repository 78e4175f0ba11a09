import { effect } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Language, Plural } from '../../../i18n/languages.ts';
import { format } from '../../../i18n/translate.ts';
import { opponentAt } from '../../../kit/cast/cast.ts';
import { type Kit, useKit } from '../../../kit/kit.ts';
import type { tips, words } from './en.ts';

export type Key = keyof typeof words;

/** What follows this prefix in any key. */
export type Named<Prefix extends string, K = Key> = K extends `${Prefix}.${infer Name}` ? Name : never;

export interface Catalogue {
  readonly words: { readonly [K in Key]: (typeof words)[K] extends string ? string : Plural };
  readonly tips: Readonly<Record<keyof typeof tips, readonly string[]>>;
}

/** A text's parameters. `skill` stands for the `name` of that opponent. */
type Params = Readonly<Partial<Record<'count' | 'theirs' | 'skill', number> & Record<'name' | 'game', string>>>;

export type Phrase = { readonly key: Key } & Params;

export const CATALOGUES: Readonly<Record<Language, () => Promise<Catalogue>>> = {
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
  it: () => import('./it.ts'),
  de: () => import('./de.ts'),
  fr: () => import('./fr.ts'),
};

/** The texts of the journey and the trophies in one language. */
export function wordsIn(language: Language, catalogue: Catalogue, t: Kit['t']) {
  const tipsByGame: Readonly<Record<string, readonly string[]>> = catalogue.tips;
  return {
    say(key: Key, params: Params = {}): string {
      const name = params.skill ? t(`cast.${opponentAt(params.skill)}`) : undefined;
      return format(language, catalogue.words[key], { name, ...params });
    },
    tip: (game: string, stage: number) => tipsByGame[game]?.[stage - 1] ?? '',
  };
}

export type Words = ReturnType<typeof wordsIn>;

/** Hands over the words once they have come, and again in each new language. Returns the way to stop. */
export const watchWords = (
  { locale, fetchLate, t }: Pick<Kit, 'locale' | 'fetchLate' | 't'>,
  onWords: (words: Words) => void,
) =>
  effect(() => {
    const { language } = locale.value;
    let wanted = true;
    void fetchLate(CATALOGUES[language]).then((catalogue) => {
      if (wanted) onWords(wordsIn(language, catalogue, t));
    });
    return () => {
      wanted = false;
    };
  });

/** `null` until they have come. */
export function useWords(): Words | null {
  const kit = useKit();
  const [found, setFound] = useState<Words | null>(null);
  useLayoutEffect(() => watchWords(kit, setFound), []);
  return found;
}
