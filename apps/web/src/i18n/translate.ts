import { computed, signal } from '@preact/signals';
import { directionOf, isolate, type RuleError } from '@skiptable/engine';
import { FIRST, type Messages, STARTS } from '#messages';
import { format, type Params } from './format.ts';
import type { MessageKey } from './keys.ts';
import { FALLBACK, type Language } from './languages.ts';

/** A text in the player's language. */
export type Translate = (key: MessageKey, params?: Params) => string;

type Load = (load: () => Promise<Messages>) => Promise<Messages>;

/** How long a screen waits for its language. After that it comes in another, until its own is there. */
const PATIENCE_MS = 1500;

function withPatience(wanted: Promise<unknown>, otherwise: () => unknown): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => Promise.resolve(otherwise()).then(resolve), PATIENCE_MS);
    void wanted.then(resolve).then(() => clearTimeout(timer));
  });
}

async function importBundle(language: Language, name: string): Promise<Messages> {
  const start = await STARTS[language]();
  return (name === 'start' ? start : await start.others[name]?.())?.default ?? {};
}

/** The game's texts. Whatever reads one follows the language. */
export function createI18n(lazyLoad: Load) {
  const shown = signal(FALLBACK);
  const arrived = signal<Partial<Record<Language, Messages>>>({ [FALLBACK]: FIRST.default });
  const locale = computed(() => {
    const messages: Messages = { ...arrived.value[FALLBACK], ...arrived.value[shown.value] };
    return { language: shown.value, direction: directionOf(shown.value), messages };
  });
  const fetching = new Map<string, Promise<void>>();
  /** The bundles that are in use. One that has not come yet holds up only the screen that asked for it. */
  const inUse = new Set(['start']);
  let [wanted, changed] = [FALLBACK, Promise.resolve()];

  async function fetchBundle(language: Language, name: string) {
    const messages = await lazyLoad(() => importBundle(language, name));
    arrived.value = { ...arrived.peek(), [language]: { ...arrived.peek()[language], ...messages } };
  }

  const fetchAll = (language: Language, names: readonly string[]) =>
    Promise.all(
      names.map((name) => {
        const id = `${language}/${name}`;
        if (!fetching.has(id)) fetching.set(id, fetchBundle(language, name));
        return fetching.get(id);
      }),
    );

  /** Fetches these bundles, now and in every later language. */
  async function loadMessages(...names: string[]): Promise<void> {
    const language = wanted;
    await withPatience(Promise.all([changed, fetchAll(language, names)]), () => fetchAll(FALLBACK, names));
    if (language !== wanted) return loadMessages(...names);
    for (const name of names) inUse.add(name);
  }

  function setLanguage(language: Language) {
    wanted = language;
    changed = fetchAll(language, [...inUse]).then(() => {
      if (language === wanted) shown.value = language;
    });
    return withPatience(changed, () => {});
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

  /** A name or a score that keeps its own order among this language's words. `t` and `list` see to that themselves. */
  const keepDirection = (text: string) => isolate(text, locale.value.direction);

  return {
    locale,
    t,
    tryText,
    keepDirection,
    list: (items: readonly string[]) => new Intl.ListFormat(locale.value.language).format(items.map(keepDirection)),
    /** The engine's or the server's reason for refusing a move. */
    explain: ({ code, params }: RuleError) => tryText(`refusal.${code}`, params) || t('refusal.other'),
    loadMessages,
    /** Only warms the browser's cache. */
    preloadMessages: (...bundles: string[]) =>
      void Promise.allSettled(bundles.map((name) => importBundle(wanted, name))),
    setLanguage,
  };
}

export type I18n = ReturnType<typeof createI18n>;
