import { signal } from '@preact/signals';
import type { RuleError } from '@skiptable/engine';
import { BUNDLES, FIRST, type Messages } from '#messages';
import { format, type Params } from './format.ts';
import type { MessageKey } from './keys.ts';
import { FALLBACK, type Language } from './languages.ts';

/** A text in the player's language. */
export type Translate = (key: MessageKey, params?: Params) => string;

type Load = (load: () => Promise<Messages>) => Promise<Messages>;

/** How long a screen waits for a new language. After that it comes in the one before, until the new one is there. */
const PATIENCE_MS = 1500;

/** The game's texts. Whatever reads one follows the language. */
export function createI18n(lazyLoad: Load) {
  const locale = signal({ language: FALLBACK, messages: FIRST });
  const needed = new Set(['start']);
  const fetched = new Map<string, Promise<Messages>>([[`${FALLBACK}/start`, Promise.resolve(FIRST)]]);
  let wanted = FALLBACK;

  function fetchBundle(language: Language, name: string) {
    const id = `${language}/${name}`;
    const bundle = fetched.get(id) ?? lazyLoad(async () => (await BUNDLES[language][name]?.())?.default ?? {});
    fetched.set(id, bundle);
    return bundle;
  }

  /** A language is shown only once it has all that is needed, so that no screen mixes two. */
  async function show(language: Language): Promise<void> {
    const names = [...needed];
    const bundles = await Promise.all(names.map((name) => fetchBundle(language, name)));
    if (language !== wanted && language !== locale.peek().language) return show(wanted);
    if (names.length < needed.size) return show(language);
    locale.value = { language, messages: Object.assign({}, ...bundles) };
  }

  function refresh(): Promise<void> {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    return Promise.race([show(wanted), patience.then(() => show(locale.peek().language))]);
  }

  /** The text for a key that is made from a code, which a later engine or bot may have added; `''` if there is none. */
  function tryText(key: string, params?: Params): string {
    const { language, messages } = locale.value;
    return format(messages[key] ?? '', language, params);
  }

  const t: Translate = (key, params) => {
    if (locale.peek().messages[key] === undefined) console.error(`The message ${key} is used before it is fetched`);
    return tryText(key, params);
  };

  return {
    locale,
    t,
    tryText,
    list: (items: readonly string[]) => new Intl.ListFormat(locale.value.language).format(items),
    /** The engine's or the server's reason for refusing a move. */
    explain: ({ code, params }: RuleError) => tryText(`refusal.${code}`, params) || t('refusal.other'),
    /** Fetches these bundles, now and in every later language. */
    loadMessages(...bundles: string[]): Promise<void> {
      for (const name of bundles) needed.add(name);
      return refresh();
    },
    /** Only warms the browser's cache. */
    preloadMessages: (...bundles: string[]) =>
      void Promise.allSettled(bundles.map((name) => BUNDLES[wanted][name]?.())),
    setLanguage(language: Language): Promise<void> {
      wanted = language;
      return refresh();
    },
  };
}

export type I18n = ReturnType<typeof createI18n>;
