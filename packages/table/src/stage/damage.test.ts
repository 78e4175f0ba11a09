import { expect, it } from 'vitest';
import { overlap } from '../art/geometry.ts';
import { jitter } from '../art/sprite.ts';
import { damage, roughIfMoved } from './damage.ts';

const SIDE = 60;
const placed = (texture, x, y, more = {}) => ({
  texture,
  w: 12,
  h: 8,
  x,
  y,
  scaleX: 1,
  scaleY: 1,
  angle: 0,
  alpha: 1,
  ...more,
});

/** What lies over a pixel, back to front, and at which point of each texture. */
const layersAt = (placing, px, py) =>
  [...placing.values()].flatMap(({ texture, w, h, x, y, scaleX, scaleY, angle, alpha }) => {
    const [dx, dy, cos, sin] = [px + 0.5 - x, py + 0.5 - y, Math.cos(angle), Math.sin(angle)];
    const [u, v] = [(dx * cos + dy * sin) / scaleX, (dy * cos - dx * sin) / scaleY];
    return alpha > 0 && Math.abs(u) <= w / 2 && Math.abs(v) <= h / 2 ? `${texture} ${u} ${v} ${alpha}` : [];
  });

const CHANGES = {
  moves: (all, i) => all.with(i, [all[i][0], { ...all[i][1], x: all[i][1].x + 5 }]),
  turns: (all, i) => all.with(i, [all[i][0], { ...all[i][1], angle: 2.2 }]),
  grows: (all, i) => all.with(i, [all[i][0], { ...all[i][1], scaleY: 3 }]),
  fades: (all, i) => all.with(i, [all[i][0], { ...all[i][1], alpha: 0 }]),
  'changes its art': (all, i) => all.with(i, [all[i][0], { ...all[i][1], texture: 'other' }]),
  leaves: (all, i) => all.toSpliced(i, 1),
  'comes to the front': (all, i) => [...all.toSpliced(i, 1), all[i]],
  'goes to the back': (all, i) => [all[i], ...all.toSpliced(i, 1)],
};

const HEAP = Array.from({ length: 10 }, (_, i) => [
  `key ${i}`,
  placed(`art ${i}`, Math.round(30 + 14 * jitter(i)), Math.round(30 + 14 * jitter(i + 50)), { angle: i % 3 }),
]);

it.each(Object.entries(CHANGES))('covers every pixel that differs when a sprite %s, and back', (_, change) => {
  let differing = 0;
  for (const i of HEAP.keys()) {
    const [one, other] = [new Map(HEAP), new Map(change(HEAP, i))];
    const both = [damage(one, other), damage(other, one)];
    for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
      const [x, y] = [pixel % SIDE, Math.floor(pixel / SIDE)];
      if (layersAt(one, x, y).join() === layersAt(other, x, y).join()) continue;
      differing++;
      const covers = both.map((areas) => areas.filter((area) => overlap(area, { x, y, w: 1, h: 1 })).length);
      if (covers.some((count) => count !== 1)) expect.fail(`${x}, ${y} is covered ${covers} times`);
    }
  }
  expect(differing).toBeGreaterThan(50);
});

it('leaves alone what has not changed', () => {
  const still = ['still', placed('card', 10, 10)];
  const at = (x) => new Map([still, ['flying', placed('card', x, 100)]]);
  expect(damage(at(100), at(100))).toEqual([]);
  expect(damage(at(100), at(104))).toEqual([{ x: 93, y: 95, w: 18, h: 10 }]);
});

it.each([
  ['turned and moved', { angle: 1 }, { angle: 1, x: 11 }, true],
  ['growing', { scaleX: 1.1 }, { scaleX: 1.2 }, true],
  ['turned, and come to rest', { angle: 1, rough: true }, { angle: 1 }, undefined],
  ['upright and moved', {}, { x: 11 }, undefined],
])('decides whether a sprite that is %s is rough', (_, before, now, rough) => {
  expect(roughIfMoved(placed('card', 10, 10, before), placed('card', 10, 10, now)).rough).toBe(rough);
});

it('draws a rough sprite again when it comes to rest', () => {
  const lying = (more) => new Map([['card', placed('card', 10, 10, { angle: 1, ...more })]]);
  expect(damage(lying({ rough: true }), lying())).toHaveLength(1);
});
