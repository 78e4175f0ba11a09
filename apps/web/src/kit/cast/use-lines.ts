import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../i18n/languages.ts';
import { useKit } from '../kit.ts';
import type { Opponent } from './cast.ts';

/** What an opponent may say: at the start, of its own coup, of a person's, and at the end. */
export type Line = 'hello' | 'proud' | 'praise' | 'won' | 'lost';

/** They are fixed, and so cannot tell of a card. */
export type Lines = Readonly<Record<Opponent, Readonly<Record<Line, string>>>>;

/** The opponents' lines in the player's language, fetched once they are `wanted`. If they never come, nobody speaks. */
export function useLines(wanted: boolean): Lines | undefined {
  const { language } = useKit().locale.value;
  const [loaded, setLoaded] = useState<Partial<Record<Language, Lines>>>({});
  useEffect(() => {
    if (!wanted) return;
    const loading: Promise<{ lines: Lines }> = import(`./lines/${language}.ts`);
    loading.then(({ lines }) => setLoaded({ [language]: lines })).catch(() => {});
  }, [wanted, language]);
  return loaded[language];
}
