import { observable } from '../observable.ts';
import { en } from './en.ts';

type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly one: string; readonly other: string };

export type MessageKey = keyof typeof en;
export type Catalogue = { readonly [Key in MessageKey]: (typeof en)[Key] extends string ? string : Plural };
export type Params = Readonly<Record<string, string | number>>;

export const locale = observable<{ language: string; catalogue: Catalogue }>({ language: 'en', catalogue: en });

const isKey = (key: string): key is MessageKey => Object.hasOwn(en, key);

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

/** The text for a key that is made from a code, which a later engine or bot may have added; `''` if there is none. */
export const tryText = (key: string, params?: Params) => (isKey(key) ? t(key, params) : '');

export const list = (items: readonly string[]) => new Intl.ListFormat(locale.get().language).format(items);
