import { expect, it } from 'vitest';
import { LANGUAGES } from '../../../i18n/languages.ts';
import { words as english } from './en.ts';
import { CATALOGUES } from './words.ts';

const shape = (words) =>
  Object.entries(words).map(([key, entry]) => [key, new Set((entry.other ?? entry).match(/\{\w+\}/g)), !entry.one]);

it.each(LANGUAGES)('the analysis in %s has the keys, plurals and parameters of the English one', async (language) => {
  const { words } = await CATALOGUES[language]();
  expect(shape(words)).toEqual(shape(english));
  expect(JSON.stringify(words)).toMatch(/^[ -~\u00a0-ÿ’…]+$/);
});
