import { expect, it } from 'vitest';
import { LANGUAGES } from '../../../i18n/languages.ts';
import * as en from './en.ts';
import { CATALOGUES } from './words.ts';

const shapeOf = ({ words }) =>
  Object.keys(en.words).map((key) => [
    key,
    typeof words[key],
    (words[key].other ?? words[key]).match(/\{\w+\}/g)?.sort(),
  ]);

it.each(LANGUAGES)(
  'the puzzles in %s have the English parameters, and keep to the font’s letters',
  async (language) => {
    const { words } = await CATALOGUES[language]();
    expect(shapeOf({ words })).toEqual(shapeOf(en));
    expect(JSON.stringify(words)).not.toMatch(/""|[^ -~\u00a0-ÿŒœ‘’“”„…]/);
  },
);
