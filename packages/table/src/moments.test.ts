import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { centre, distance } from './art/geometry.ts';
import { finale, victory } from './art/victory.ts';
import { stockLanding } from './skip-bo/effects.ts';
import { skipBoDrawing } from './skip-bo/index.ts';
import { landing } from './skippity/effects.ts';
import { skippityDrawing } from './skippity/index.ts';

const layoutOf = (game, { parts }, options) =>
  parts.layout({ view: game.view(game.setup(options, '1').state, 0), size: { w: 390, h: 780 }, viewer: 0, near: 0 });

const BOARD = layoutOf(skippity, skippityDrawing, {});
const CARDS = layoutOf(skipBo, skipBoDrawing, { players: 4, partners: true });

it.each([
  ['a chain', (count) => landing(BOARD, { x: BOARD.grid.x + 10, y: BOARD.grid.y + 10 }, count, 0)],
  ['a run of stock cards', (count) => stockLanding(CARDS, 3, count)],
])('%s has more sparks and a larger count at each step, which stays on the screen', (_, effectOf) => {
  const frames = [2, 3, 4, 5, 6].map((count) => effectOf(count).frame(0.4));
  const counters = frames.map((frame) => frame.find(({ key }) => key === 'counter'));
  const grows = (values) => values.every((value, i) => i === 0 || value > values[i - 1]);
  expect([frames.map(({ length }) => length), counters.map(({ art }) => art.h)].map(grows)).toEqual([true, true]);
  expect(counters.filter(({ x, art }) => x - art.w / 2 < 0 || x + art.w / 2 > 390)).toEqual([]);
});

it('counts the stock cards of a turn, the partner’s too, and no others', () => {
  const event = { type: 'build', source: { from: 'stock' }, value: 5 };
  const cue = skipBoDrawing.parts.sound(event, { moves: ['s>b1', 'h3>b1', 'ps>b1', 'pd1>b2', 's>b1'], viewer: 0 });
  expect(cue).toMatchObject({ name: 'stock', step: 2 });
});

it.each([
  [['a1-a3', 'a3-a5', 'end'], undefined],
  [['a1-a3', 'a3-a5', 'a5-a7'], 'flourish'],
])('ends the chain %j with %s', (moves, name) => {
  expect(skippityDrawing.parts.sound({ type: 'turn', seat: 1 }, { moves, viewer: 0 })?.name).toBe(name);
});

it('crowns each winner before the score comes', () => {
  const crowns = victory(CARDS, [1, 3], 1)
    .frame(0.62)
    .filter(({ art }) => art.key === 'crown');
  const wearers = crowns.map((crown) => CARDS.seats.findIndex(({ face }) => distance(crown, centre(face)) < face.w));
  expect(wearers).toEqual([1, 3]);
});

it.each([
  [0, { fireworks: true, own: true, faint: false }],
  [1, { fireworks: false, own: false, faint: true }],
  [null, { fireworks: true, own: false, faint: false }],
])('celebrates seat 0’s win for the viewer %s with %j', (viewer, expected) => {
  const { own, faint } = finale([0], viewer);
  expect({ fireworks: victory(BOARD, [0], viewer).frame(0.25).length > 1, own, faint }).toEqual(expected);
});
