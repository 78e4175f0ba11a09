import type { Plan } from '@skiptable/engine';
import type { Language } from '../../i18n/languages.ts';
import type { Catalogue } from './speaker.ts';

export type Reason = NonNullable<Plan['reason']>;

/**
 * A bot's reason in words, with the seats' `names`; `''` for a code that has none. Once a plan is being followed, pass
 * the `rest` of its moves, and the words keep to what is still true.
 */
export type Explain = (reason: Reason, names: readonly string[], rest?: readonly string[]) => string;

const CATALOGUES: Readonly<Record<Language, () => Promise<Catalogue>>> = {
  en: () => import('./words/en.ts'),
  es: () => import('./words/es.ts'),
  it: () => import('./words/it.ts'),
  de: () => import('./words/de.ts'),
  fr: () => import('./words/fr.ts'),
};

/** Fetches the words for one game's reasons. Call it through `fetchLate`. */
export async function loadReasons(game: string, language: Language): Promise<Explain> {
  const [{ explainer }, catalogue] = await Promise.all([import('./explainer.ts'), CATALOGUES[language]()]);
  return explainer(game, language, catalogue);
}
