import { skipBo } from '@skiptable/engine/skip-bo';
import { expect, it } from 'vitest';
import { rig } from '../../test/rig.js';
import { NO_MARKS } from '../drawing.ts';
import { skipBoDrawing } from '../skip-bo/index.ts';
import { createTranslator } from '../words.ts';
import { recapOf } from './guidance.ts';
import { buttonsFor } from './turn-buttons.ts';

const { parts, words } = skipBoDrawing;
const translator = createTranslator(words, { seats: [{ name: 'Ada' }, { name: 'Fox' }] });
const tableWith = (options) => rig(skipBo, skipBoDrawing, skipBo.setup(options, '48364').state);

it.each([
  [
    1,
    'h3>b1 s>b1 ps>b2 hW>d3',
    'Fox: built 3 cards, 2 from the stock, discarded wild',
    ['b1 2', 'b2 1', 'p1-d3 ring false'],
  ],
  [1, 'd1>b4 end', 'Fox: built 1 card', ['b4 1']],
  [1, 'end', 'Fox: pass.', []],
  [0, 'h3>b1', '', []],
])('recalls the turn of seat %i, %s, in a line and on the piles', (seat, moves, line, marks) => {
  const { frame } = tableWith({});
  const last = { seat, moves: moves.split(' ') };
  const tags = parts
    .picture(frame.scene, frame.layout, { ...NO_MARKS, last })
    .filter(({ key }) => key.startsWith('added'));
  expect(recapOf(parts, { ...frame, showing: { ...frame.showing, last } }, translator)).toBe(line);
  expect(tags.map(({ key, art }) => `${key} ${art.key}`.replaceAll('added ', ''))).toEqual(marks);
});

it.each([
  ['open', 'two', undefined, ['end']],
  ['open', 'one', undefined, ['careful', 'end']],
  ['classic', 'two', undefined, []],
  ['classic', 'one', undefined, ['careful']],
  ['classic', 'two', ['end'], ['end']],
])('under %s rules with %s taps, and the moves %j, the buttons are %j', (rules, taps, legal, buttons) => {
  const { frame, controls } = tableWith({ rules });
  if (legal) frame.showing.legal = legal;
  expect(Object.keys(buttonsFor(parts, frame, controls.read(), { taps }, translator))).toEqual(buttons);
});
