import { skipBo } from '@skiptable/engine/skip-bo';
import { expect, it } from 'vitest';
import { rig } from '../../test/rig.js';
import { centre } from '../art/geometry.ts';
import { skipBoDrawing } from '../skip-bo/index.ts';
import { createGestures } from './gestures.ts';

function hands() {
  const table = rig(skipBo, skipBoDrawing, skipBo.setup({}, '48364').state);
  const pans = [];
  const gestures = createGestures(table.controls, (by) => pans.push(by));
  const at = (name, dx = 0) => ({ ...centre(table.spot(name).rect), x: centre(table.spot(name).rect).x + dx });
  const finger = (id) => ({
    down: (name, pan = false) => gestures.down(id, table.spot(name), at(name), pan),
    move: (name, dx) => gestures.move(id, at(name, dx)),
    up(name) {
      const tapped = gestures.up(id, at(name));
      if (tapped) table.controls.press(tapped, false);
    },
  });
  return { table, pans, gestures, one: finger(1), other: finger(2) };
}

it.each(['stays down', 'taps', 'drags too'])('a drag makes its move while a second finger lands and %s', (what) => {
  const { table, one, other } = hands();
  one.down('h7');
  one.move('b2');
  other.down('s');
  if (what === 'drags too') other.move('b4');
  if (what !== 'stays down') other.up('s');
  one.move('b1');
  one.up('b1');
  other.up('s');
  expect([table.sent, table.picked()]).toEqual([['h7>b1'], undefined]);
});

it('so does one that has barely begun', () => {
  const { table, one, other } = hands();
  one.down('h7');
  other.down('s');
  one.move('b1');
  one.up('b1');
  other.up('s');
  expect(table.sent).toEqual(['h7>b1']);
});

it('a thumb that rests on a card, and wobbles, stops no other finger and plays nothing', () => {
  const { table, one, other } = hands();
  one.down('s');
  one.move('s', 12);
  for (const name of ['h7', 'b1']) {
    other.down(name);
    one.move('s', -12);
    other.up(name);
  }
  one.up('s');
  expect([table.sent, table.picked()]).toEqual([['h7>b1'], undefined]);
});

it('a swipe moves a magnified board by whole squares, and picks nothing', () => {
  const { table, pans, one } = hands();
  one.down('s', true);
  for (const squares of [0.3, 0.7, 1.2, 2.1]) one.move('s', -squares * table.spot('s').rect.w);
  one.up('s');
  expect([pans.map(({ x }) => x), table.picked()]).toEqual([[1, 1], undefined]);
});

it('a drag whose end never came is put back, and stops no later finger', () => {
  const { table, gestures, one, other } = hands();
  one.down('s');
  one.move('b2');
  gestures.forget();
  other.down('h7');
  other.up('h7');
  expect([table.sent, table.picked()]).toEqual([[], 'h7']);
});
