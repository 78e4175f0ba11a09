import { expect, it } from 'vitest';
import { speaking } from '../../../../../test/i18n.js';
import { phraseText } from '../../phrase.ts';
import { coach } from './coach.ts';

const { t } = await speaking();
const tell = (phrase) => phraseText(t, phrase);

/** Rows 10, 7, 4 and 1 of a board that is otherwise empty. */
function why(rows, captured, played, better) {
  const board = Array.from({ length: 10 }, (_, i) => (i % 3 === 0 ? (rows[i / 3] ?? '') : '').padEnd(10, '.'));
  const view = { board, captured, turn: 0, chain: null };
  const said = coach.why({
    view,
    played: played.split(' '),
    better: better.split(' '),
    names: ['You', 'Otter'],
  });
  return [tell(said.played), tell(said.better)];
}

it.each([
  [
    [['RO.B.B', 'GY', 'GY'], ['', 'ROYG'], 'a7-c7', 'a10-c10 c10-e10 e10-g10'],
    [
      'You took one yellow, and left Otter a chain of 3, with 2 blues that Otter lacked.',
      'a10–c10–e10–g10 takes 3 skippers, and leaves no chain.',
    ],
  ],
  [
    [['RO.B.B', 'GY.Y', 'GY'], ['', ''], 'a4-c4', 'a10-c10 c10-e10 e10-g10'],
    [
      'You took one yellow, and left Otter a chain of 3.',
      'a10–c10–e10–g10 takes 3 skippers, and leaves a chain of only 2.',
    ],
  ],
  [
    [['RB', 'GY', 'GY'], ['ROYG', ''], 'a7-c7', 'a10-c10'],
    ['You took one yellow.', 'a10–c10 takes one blue, for one more set.'],
  ],
  [
    [['RB', 'GY', 'GY'], ['', 'ROYG'], 'a7-c7', 'a10-c10'],
    ['You took one yellow, and left Otter a way to complete a set.', 'a10–c10 takes one blue, and leaves no such way.'],
  ],
  [
    [['RB', 'GY', 'GY'], ['', 'ROY'], 'a7-c7', 'a10-c10'],
    [
      'You took one yellow, and left Otter one blue, which Otter lacked.',
      'a10–c10 takes one blue, and leaves that colour out of reach.',
    ],
  ],
  [
    [['RB.O', 'GY'], ['', ''], 'a10-c10 end', 'a10-c10 c10-e10'],
    ['You took only one blue.', 'a10–c10–e10 takes 2 skippers.'],
  ],
  [
    [['RB', 'GY', 'GY'], ['YYYB', ''], 'a7-c7', 'a10-c10'],
    ['You took one yellow, with 3 or more of the kind already.', 'a10–c10 takes one blue: of blue you had 1.'],
  ],
  [
    [['RB', 'GY', 'RB'], ['', 'ROY'], 'a7-c7', 'a10-c10'],
    ['You took one yellow.', 'a10–c10 takes one blue, and Otter lacks blue.'],
  ],
  [
    [['RB.O'], ['', ''], 'a10-c10 end', 'a10-c10 c10-e10'],
    ['You took one blue.', 'a10–c10–e10 takes 2 skippers, and wins the game.'],
  ],
  [
    [['RB.O'], ['', 'YYY'], 'a10-c10 c10-e10', 'a10-c10 end'],
    ['You took 2 skippers, which ended the game while you were behind.', 'a10–c10 takes one blue.'],
  ],
  [
    [['RB', 'GY', 'GY'], ['', ''], 'a7-c7', 'a10-c10'],
    ['You took one yellow.', 'a10–c10 takes one blue.'],
  ],
])('tells two turns apart: %#', (comparison, expected) => {
  expect(why(...comparison)).toEqual(expected);
});
