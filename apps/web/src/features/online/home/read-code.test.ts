import { expect, it } from 'vitest';
import { readCode } from './read-code.ts';

const [room, seat] = ['00ff00ff00ff00ff', 'ab'.repeat(16)];
const LINK = `https://example.org/?room=${room}`;

it.each([
  [' 123 456-789', { code: '123456789' }],
  ['１２３.４５６.７８９', { code: '123456789' }],
  ['\u200f١٢٣ ٤٥٦ ٧٨٩', { code: '123456789' }],
  ['۱۲۳ ४५६ ๗๘๐', { code: '123456780' }],
  ['12345678', null],
  ['123 456 78x', null],
  [`Play with me! (${LINK}).`, { room }],
  [`${LINK}?utm_source=chat`, { room }],
  [`_${LINK}_`, { room }],
  [`https://example.org/?lang=de&room=${room}&fbclid=1`, { room }],
  [`${LINK}&as=screen.`, { room, screen: true }],
  [`${LINK}#seat=${seat}.`, { room, seat }],
  [`Come! https://example.org/?event=${room}#seat=${seat}`, { event: room, seat }],
  ['https://example.org/?mushroom=1', null],
])('reads %j as %j', (typed, read) => {
  expect(readCode(typed)).toEqual(read);
});
