import { expect, it } from 'vitest';
import { WORDS } from './skippity/words.ts';
import { COMMON_WORDS, createTranslator } from './words.ts';

it('keeps a Latin name apart from Arabic words, and an Arabic one from English words', () => {
  const arabic = createTranslator(COMMON_WORDS, { language: 'ar', words: { 'say.turn': '{name}: الدور.' } });
  expect(arabic.say('say.turn', { name: 'Ann B.' })).toBe('\u2068Ann B.\u2069: الدور.');
  expect(arabic.list(['c4', 'c6'])).toBe('\u2068c4\u2069 و\u2068c6\u2069');
  const english = createTranslator(COMMON_WORDS, {});
  expect(english.say('say.turn', { name: 'علي' })).toBe('\u2068علي\u2069: to move.');
  expect(english.say('say.turn', { name: 'Ann' })).toBe('Ann: to move.');
});

it.each([
  ['de', '1, 2'],
  ['ja-JP', '1、2'],
  ['ar', '1، 2'],
])('writes a series with the comma of %s', (language, text) => {
  expect(createTranslator(COMMON_WORDS, { language }).series(['1', '2'])).toBe(text);
});

it('calls a recoloured skipper by its shape alone, unless the words name it', () => {
  const theme = { skippers: { R: 'pink', G: 'teal' } };
  const { say } = createTranslator(WORDS, { theme, words: { 'colour.G': 'teal square' } });
  expect(['R', 'G', 'B'].map((letter) => say(`colour.${letter}`))).toEqual(['heart', 'teal square', 'blue ring']);
});
