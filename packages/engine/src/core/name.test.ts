import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readRecord, shownName, tidyName } from '../index.ts';

const FAMILY = '👨‍👩‍👧‍👦';
const HEAP = `x${'\u0301'.repeat(40_000)}`;

it.each([
  ['leaves an ordinary name alone', 'Zoë "M" <b>', 'Zoë "M" <b>'],
  ['leaves Thai alone', 'น้ำผึ้ง', 'น้ำผึ้ง'],
  ['keeps the joiner that Persian needs', 'علی\u200cرضا', 'علی\u200cرضا'],
  ['makes a space of a tab or a line break', ' Ada\t\r\nKing\u2028', 'Ada King'],
  ['drops what turns text round', 'Ada\u202e\u2067\u200f', 'Ada'],
  ['drops control characters and half an emoji', 'A\x1b\0\ud83dda', 'Ada'],
  ['joins an accent to its letter', 'Zoe\u0308', 'Zoë'],
  ['counts an emoji as one letter', '😀'.repeat(11), '😀'.repeat(11)],
  ['cuts between letters', FAMILY.repeat(21), FAMILY.repeat(20)],
  ['leaves no space at a cut', `${'x'.repeat(19)} y`, 'x'.repeat(19)],
  ['flattens a heap of accents', HEAP, `x${'\u0301'.repeat(4)}`],
  ['bounds one endless letter', '👨‍'.repeat(300), '👨‍'.repeat(8)],
  ['leaves nothing of a name that shows nothing', '\u3164\u200d \u2060', ''],
])('%s', (_, typed, tidy) => {
  expect(tidyName(typed)).toBe(tidy);
});

it('gives a short, single line for any text, and leaves that as it is', () => {
  const awkward = fc.constantFrom(...' \t\u0301\u0323\u200d\u202e\ufe0f\u00a0eא😀🇩', '\ud83d');
  const texts = fc.oneof(fc.string({ unit: 'binary', maxLength: 80 }), fc.string({ unit: awkward, maxLength: 80 }));
  fc.assert(
    fc.property(texts, (text) => {
      const name = tidyName(text);
      expect([...new Intl.Segmenter().segment(name)].length).toBeLessThanOrEqual(20);
      expect(name).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]|^\s|\s$/u);
      expect(tidyName(name)).toBe(name);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('isolates only a name that could reorder the words around it', () => {
  expect(['Ada\u202e', 'דנה', 'Ali علي'].map(shownName)).toEqual(['Ada', '\u2068דנה\u2069', '\u2068Ali علي\u2069']);
});

it('opens a record whatever its names, and tidies them', () => {
  const seats = [HEAP, 'Ada\u202e'].map((name) => ({ kind: 'human', name }));
  const rounds = [{ seed: '', first: 0, moves: [] }];
  const record = readRecord({ format: 1, game: 'skippity', options: {}, seats, rounds });
  expect(record.seats.map(({ name }) => name.length)).toEqual([5, 3]);
});
