import { expect, it } from 'vitest';
import { isStray } from './stray-press.ts';

const FIRST = { x: 100, y: 100, time: 0 };

it.each([
  ['the second of a double tap, on a new screen', { x: 110, time: 200 }, {}, true],
  ['the second of a double tap, on the same button', { time: 200 }, { replaced: false }, false],
  ['a tap elsewhere', { x: 160, time: 200 }, {}, false],
  ['a tap a second later', { time: 1000 }, {}, false],
  ['a tap a second later, on a dialog that the game has opened', { time: 1000 }, { unasked: true }, true],
  ['a finger that wanders while it hurries the table', { x: 160, time: 1000 }, { unasked: true }, true],
  ['the seventh try in a row', { time: 200 }, { strays: 6 }, false],
  ['a double tap at the instant speed', { x: 103, time: 100 }, { scripted: true }, true],
  ['a script’s click on a button nearby', { x: 116, time: 20 }, { scripted: true }, false],
])('%s is stray or not', (_, press, circumstances, stray) => {
  const usual = { replaced: true, unasked: false, byFinger: true, scripted: false, strays: 0 };
  expect(isStray(FIRST, { ...FIRST, ...press }, { ...usual, ...circumstances })).toBe(stray);
});
