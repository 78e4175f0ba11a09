import { describe, expect, it } from 'vitest';
import { en } from './en.ts';
import { CATALOGUES, type Catalogue, LANGUAGES } from './languages.ts';
import { createI18n } from './translate.ts';

const placeholders = (text: string) => [...new Set(text.match(/\{[^}]*\}/g))].sort();

/** Each text under its key, and each form of a plural under `key/form`. */
const texts = (catalogue: Catalogue) =>
  Object.entries(catalogue).flatMap(([key, entry]) =>
    typeof entry === 'string'
      ? [{ key, text: entry }]
      : Object.entries(entry).map(([form, text]) => ({ key: `${key}/${form}`, text })),
  );

/** A singular may spell its count out, so `{count}` is not compared there. */
const parameters = (catalogue: Catalogue) =>
  Object.fromEntries(
    texts(catalogue).map(({ key, text }) => [
      key,
      placeholders(text).filter((name) => !(key.endsWith('/one') && name === '{count}')),
    ]),
  );

describe.each(LANGUAGES)('the %s catalogue', (language) => {
  const { load } = CATALOGUES[language];

  it('has the keys of the English one', async () => {
    expect(Object.keys(await load()).sort()).toEqual(Object.keys(en).sort());
  });

  it('has the placeholders of the English one in every text', async () => {
    expect(parameters(await load())).toEqual(parameters(en));
  });

  it('has no empty text', async () => {
    expect(texts(await load()).filter(({ text }) => !text.trim())).toEqual([]);
  });

  it('never names the accent’s colour, which a branding can change', async () => {
    expect(texts(await load()).filter(({ text }) => /gold|dorad|dorat|doré|\boro\b/i.test(text))).toEqual([]);
  });

  it('keeps to Latin-1, œ and typographic punctuation', async () => {
    expect(texts(await load()).filter(({ text }) => /[^ -~\u00a0-ÿŒœ‘’“”„…]/.test(text))).toEqual([]);
  });
});

describe('a plural', () => {
  const { t, speak } = createI18n();

  it.each([
    ['en', ['0 skippers', '1 skipper', '2 skippers']],
    ['es', ['0 fichas', '1 ficha', '2 fichas']],
    ['it', ['0 pedine', '1 pedina', '2 pedine']],
    ['de', ['0 Steine', '1 Stein', '2 Steine']],
    ['fr', ['0 pion', '1 pion', '2 pions']],
  ] as const)('follows the rules of %s for none, one and two', async (language, expected) => {
    await speak(language);
    expect([0, 1, 2].map((count) => t('skippity.skippers', { count }))).toEqual(expected);
  });

  it('falls back on its general form where French has a form for millions', async () => {
    await speak('fr');
    expect(t('unit.points', { count: 1_000_000 })).toBe('points');
  });
});
