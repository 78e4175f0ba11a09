import { signal } from '@preact/signals';
import type { RuleError } from '@skiptable/engine';
import { en } from './en.ts';
import { CATALOGUES, type Catalogue, type Language, type Plural } from './languages.ts';

export type MessageKey = keyof typeof en;
type Params = Readonly<Record<string, string | number>>;

/** A text in the player's language. Parameters go in as they are, and are never read as patterns. */
export type Translate = (key: MessageKey, params?: Params) => string;

const isKey = (key: string): key is MessageKey => Object.hasOwn(en, key);

/** A catalogue's entry with its parameters put in. Of a plural's forms, `count` chooses one. */
export function format(language: Language, entry: string | Plural, params: Partial<Params>): string {
  const text =
    typeof entry === 'string'
      ? entry
      : (entry[new Intl.PluralRules(language).select(Number(params.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name] ?? ''));
}

/** The game's texts. Whatever reads one follows the language. `fetchLate` loads a catalogue. */
export function createI18n(fetchLate = (load: () => Promise<Catalogue>) => load()) {
  const locale = signal<{ language: Language; catalogue: Catalogue }>({ language: 'en', catalogue: en });
  let wanted: { language: Language; loaded: Promise<void> } | undefined;

  const t: Translate = (key, params = {}) => {
    const { language, catalogue } = locale.value;
    return format(language, catalogue[key], params);
  };

  /** The text for a key that is made from a code, which a later engine or bot may have added; `''` if there is none. */
  const tryText = (key: string, params?: Params) => (isKey(key) ? t(key, params) : '');

  async function load(language: Language) {
    const catalogue = await fetchLate(CATALOGUES[language].load);
    if (wanted?.language === language && locale.peek().language !== language) locale.value = { language, catalogue };
  }

  return {
    locale,
    t,
    tryText,
    list: (items: readonly string[]) => new Intl.ListFormat(locale.value.language).format(items),
    /** The engine's or the server's reason for refusing a move. */
    explain: ({ code, params }: RuleError) =>
      tryText(`refusal.${code}`, params) || tryText(`online.refusal.${code}`) || t('refusal.other'),
    /** Resolves once the language is there. */
    speak(language: Language): Promise<void> {
      if (wanted?.language !== language) wanted = { language, loaded: load(language) };
      return wanted.loaded;
    },
  };
}

export type I18n = ReturnType<typeof createI18n>;
