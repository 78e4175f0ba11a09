import { expect, it } from 'vitest';
import { typedName } from './name-input.tsx';

it.each([
  ['keeps the space before a second word', 'Ada ', 'Ada '],
  ['makes a space of a pasted tab', 'Ada\tKing', 'Ada King'],
  ['starts with no space', ' ', ''],
  ['takes twenty emoji', '😀'.repeat(25), '😀'.repeat(20)],
  ['takes nothing once it is full', `${'x'.repeat(20)} `, 'x'.repeat(20)],
])('a name field %s', (_, typed, kept) => {
  expect(typedName(typed)).toBe(kept);
});
