import { observable } from '../observable.ts';
import { en } from './en.ts';

type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly one: string; readonly other: string };

export type MessageKey = keyof typeof en;
export type Catalogue = { readonly [Key in MessageKey]: (typeof en)[Key] extends string ? string : Plural };
export type Params = Readonly<Record<string, string | number>>;

export const LANGUAGES = ['en', 'es', 'it', 'de', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

export const locale = observable<{ language: Language; catalogue: Catalogue }>({ language: 'en', catalogue: en });

export const isKey = (key: string): key is MessageKey => Object.hasOwn(en, key);

/** A text in the player's language. Parameters go in as they are, and are never read as patterns. */
export function t(key: MessageKey, params: Params = {}): string {
  const { language, catalogue } = locale.get();
  const entry = catalogue[key];
  const text =
    typeof entry === 'string'
      ? entry
      : (entry[new Intl.PluralRules(language).select(Number(params.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name] ?? ''));
}

export const list = (items: readonly string[]) => new Intl.ListFormat(locale.get().language).format(items);
