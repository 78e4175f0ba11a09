import { planTurn } from '@skiptable/bots';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { rig } from '../../test/rig.js';
import { distance, gapTo, inset } from '../art/geometry.ts';
import { skipBoDrawing } from '../skip-bo/index.ts';
import { skippityDrawing } from '../skippity/index.ts';
import { createTranslator } from '../words.ts';
import { arrowsOf } from './arrows.ts';
import { guidance } from './guidance.ts';

const PHONE = { w: 350, h: 620 };
const DESKTOP = { w: 1280, h: 720 };

function draw({ parts, words }, view, size, turns, viewer = view.turn) {
  const scene = { view, size, viewer, near: viewer ?? 0 };
  const layout = parts.layout(scene);
  return { ...arrowsOf(parts, scene, layout, turns), spots: parts.spots(scene, layout, createTranslator(words, {})) };
}

const player = (stock, hand = [], discards = [[], [], [], []]) => ({ stock, hand, discards });
const pairs = skipBo.fromPosition({
  ...skipBo.toPosition(skipBo.setup({ players: 4, partners: true }, '1').state),
  draw: [9, 9, 9, 9, 9],
  players: [
    player([12, 8], [1, 1, 'W', 11], [[4, 3, 2], [], [], []]),
    player([10]),
    player([7], [], [[], [6], [], []]),
    player([10]),
  ],
});
const RUN = 'h1>b1 d1>b1 d1>b1 d1>b1 h1>b2 hW>b3=5 pd2>b3 ps>b3 s>b3 h11>b4 h9>d1'.split(' ');

it('a run is drawn from each card where it lies, and a card that is yet to be drawn from the draw pile', () => {
  const { shown } = draw(skipBoDrawing, skipBo.view(pairs, 0), DESKTOP, { arrows: RUN });
  expect(shown.map(({ from, to, choice }) => `${from}>${to}${choice?.text ?? ''}`).join(' ')).toBe(
    'hand0>b1 d1>b1 d1>b1 d1>b1 hand1>b2 hand3>b3=5 p2-d2>b3 p2-s>b3 s>b3 hand2>b4 draw>d1',
  );
  const [top, middle, bottom] = shown.slice(1, 4).map(({ badge }) => badge.y);
  expect(top > middle && middle > bottom).toBe(true);
});

it('a spectator is shown the run too, and a move that names no place is left out', () => {
  const { shown } = draw(
    skipBoDrawing,
    skipBo.view(pairs, null),
    PHONE,
    { arrows: [...RUN, 'd9>b1', 'x', 'end'] },
    null,
  );
  expect(shown).toHaveLength(RUN.length);
  const view = skippity.view(skippity.setup({ size: 8 }, '1').state, 0);
  expect(draw(skippityDrawing, view, PHONE, { arrows: ['j1-j3', 'a1-a1', 'end'] }).shown).toEqual([]);
});

it.each([
  ['Skippity', skippity, skippityDrawing, {}],
  ['Skip-Bo', skipBo, skipBoDrawing, { players: 4, partners: true, stock: 10, rules: 'classic' }],
])('in %s, every step of two turns ends on its spot, and no number hides another', (_, game, drawing, options) => {
  let { state } = game.setup(options, 'arrows');
  let longest = 0;
  while (!game.outcome(state)) {
    const view = game.view(state, game.turn(state));
    const plan = planTurn(game, view, { level: 'medium' });
    const moves = plan.map(game.formatMove);
    for (const size of [PHONE, DESKTOP]) {
      const { shown, played, spots } = draw(drawing, view, size, { arrows: moves, playedArrows: moves });
      const all = [...shown, ...played];
      expect(all).toHaveLength(2 * moves.filter((move) => move !== 'end').length);
      const astray = all.filter(({ to, curve }) => gapTo(spots.find(({ id }) => id === to).rect, curve[3]) > 0);
      const badges = all.map(({ badge }) => badge);
      const hidden = badges.filter((a) => badges.some((b) => a !== b && distance(a, b) < a.radius + b.radius));
      const outside = badges.filter((badge) => gapTo(inset({ x: 0, y: 0, ...size }, badge.radius), badge) > 0);
      expect([astray, hidden, outside]).toEqual([[], [], []]);
      longest = Math.max(longest, shown.length);
    }
    state = plan.reduce((now, move) => game.play(now, move).state, state);
  }
  expect(longest).toBeGreaterThan(3);
});

it('a screen reader is told each step by its number', () => {
  const { frame, controls } = rig(skipBo, skipBoDrawing, pairs);
  const settings = { arrows: ['h1>b1', 'hW>b3=5', 'end'] };
  expect(
    guidance(skipBoDrawing.parts, frame, controls.read(), settings, createTranslator(skipBoDrawing.words, {})).spoken,
  ).toBe('1: From hand, 1 to Building pile 1. 2: From hand, wild to Building pile 3. Make the wild a 5. 3: End turn');
});
