/**
 * Each language has a folder in `locales/` and a line here: its name in its own words, and the languages whose speakers
 * mostly read it more easily than English.
 */
export const ABOUT = {
  en: { name: 'English', neighbours: [] },
  es: { name: 'Español', neighbours: ['pt', 'gl', 'ca', 'eu', 'ast', 'an'] },
  it: { name: 'Italiano', neighbours: ['sc', 'scn', 'nap', 'vec', 'fur'] },
  de: { name: 'Deutsch', neighbours: ['gsw', 'lb', 'nds', 'rm'] },
  fr: { name: 'Français', neighbours: ['br', 'co', 'oc', 'ht', 'wa'] },
};

export type Language = keyof typeof ABOUT;

export const LANGUAGES = Object.keys(ABOUT).filter((tag): tag is Language => tag in ABOUT);

/** It stands in while another language is missing. */
export const FALLBACK: Language = 'en';

const baseOf = (tag: string) =>
  tag
    .trim()
    .toLowerCase()
    .replace(/[-_].*/, '');

const spokenAs = (tag: string) => LANGUAGES.find((language) => baseOf(language) === baseOf(tag));

/** The first of these BCP 47 tags that the game speaks. */
export const bestLanguage = (tags: readonly string[]): Language => tags.map(spokenAs).find(Boolean) ?? FALLBACK;

/** The game's language for a tag, or a neighbour of it. */
export const nearestLanguage = (tag: string): Language | undefined =>
  spokenAs(tag) ?? LANGUAGES.find((language) => ABOUT[language].neighbours.some((other) => other === baseOf(tag)));

export const isLanguageTag = (tag: string) =>
  /^[a-z]{2,3}$/.test(baseOf(tag)) &&
  new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(baseOf(tag)) !== undefined;
