import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../../i18n/languages.ts';
import { createI18n } from '../../../i18n/translate.ts';
import { STAGES } from '../../../profile/journey.ts';
import { JOURNEYS } from '../journeys.ts';
import * as en from './en.ts';
import { CATALOGUES, wordsIn } from './words.ts';

/** A singular may spell its count out, so only a plural's general form is compared. */
const parameters = ({ words }) =>
  Object.entries(words).map(([key, entry]) => [key, (entry.other ?? entry).match(/\{[^}]*\}/g)?.sort(), !entry.one]);

describe.each(LANGUAGES)('the journey in %s', (language) => {
  it('has the keys, plurals and parameters of the English one', async () => {
    expect(parameters(await CATALOGUES[language]())).toEqual(parameters(en));
  });

  it('has a tip of its own for each stage of each game', async () => {
    const { tips } = await CATALOGUES[language]();
    for (const game of Object.keys(JOURNEYS)) expect(new Set(tips[game]).size).toBe(STAGES);
  });

  it('has no empty text, and keeps to the letters of the font', async () => {
    const text = JSON.stringify({ ...(await CATALOGUES[language]()) });
    expect(text.match(/""|[^ -~\u00a0-ÿŒœ‘’“”„…]/g)).toBeNull();
  });
});

it('chooses a plural’s form, and names an opponent by their skill', () => {
  const { say } = wordsIn('en', en, createI18n().t);
  expect([1, 2].map((count) => say('goal.piles', { count }))).toEqual(['Finish a pile', 'Finish 2 piles']);
  expect(say('twist.partner', { skill: 6 })).toBe('Partner: Otter');
});
