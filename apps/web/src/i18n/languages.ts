import { en } from './en.ts';

export type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & {
  readonly one: string;
  readonly other: string;
};

export type Catalogue = { readonly [Key in keyof typeof en]: (typeof en)[Key] extends string ? string : Plural };

export const LANGUAGES = ['en', 'es', 'it', 'de', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language in its own words, and the way to fetch it. */
export const CATALOGUES: Readonly<Record<Language, { name: string; load(): Promise<Catalogue> }>> = {
  en: { name: 'English', load: async () => en },
  es: { name: 'Español', load: async () => (await import('./es.ts')).es },
  it: { name: 'Italiano', load: async () => (await import('./it.ts')).it },
  de: { name: 'Deutsch', load: async () => (await import('./de.ts')).de },
  fr: { name: 'Français', load: async () => (await import('./fr.ts')).fr },
};

/** Languages whose speakers mostly read one of the game's more easily than English. */
const NEIGHBOURS: Readonly<Record<Language, readonly string[]>> = {
  en: [],
  es: ['pt', 'gl', 'ca', 'eu', 'ast', 'an'],
  it: ['sc', 'scn', 'nap', 'vec', 'fur'],
  de: ['gsw', 'lb', 'nds', 'rm'],
  fr: ['br', 'co', 'oc', 'ht', 'wa'],
};

const baseOf = (tag: string) =>
  tag
    .trim()
    .toLowerCase()
    .replace(/[-_].*/, '');

/** The first of these BCP 47 tags that the game speaks. */
export const bestLanguage = (tags: readonly string[]): Language =>
  tags.flatMap((tag) => LANGUAGES.filter((language) => language === baseOf(tag)))[0] ?? 'en';

/** The game's language for a tag, or a neighbour of it. */
export const nearestLanguage = (tag: string): Language | undefined =>
  LANGUAGES.find((language) => [language, ...NEIGHBOURS[language]].includes(baseOf(tag)));

export const isLanguageTag = (tag: string) =>
  /^[a-z]{2,3}$/.test(baseOf(tag)) &&
  new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(baseOf(tag)) !== undefined;
