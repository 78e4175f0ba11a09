import { en } from './en.ts';

type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly one: string; readonly other: string };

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

/** The first of these BCP 47 tags that the game speaks. */
export const bestLanguage = (tags: readonly string[]): Language =>
  tags.flatMap((tag) => LANGUAGES.filter((language) => language === tag.toLowerCase().split(/[-_]/)[0]))[0] ?? 'en';
