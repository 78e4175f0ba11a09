// What flies over the table when something goes well. Each is a function of its progress `t`, and ends unseen.

import { INK } from '../theme/colour.ts';
import { around, at, clamp, type Point, type Rect } from './geometry.ts';
import { CONFETTI, circle, spark, write } from './paint.ts';
import { type Art, during, jitter, overshoot, type Sprite, settle } from './sprite.ts';

/** How grand the `count`th step of a streak is, from 0 to 1. */
export const intensityOf = (count: number) => clamp((count - 1) / 5, 0, 1);

interface Burst {
  readonly key: string;
  readonly reach: number;
  readonly count: number;
  readonly colours?: readonly string[];
}

/** Stars that fly out from a point, and fall. */
export function sparks({ x, y }: Point, { key, reach, count, colours = CONFETTI }: Burst, t: number): Sprite[] {
  if (t <= 0 || t >= 1) return [];
  return Array.from({ length: Math.round(count) }, (_, i) => {
    const [heading, far] = [i * 2.4, reach * (0.2 + 0.8 * settle(t)) * (0.75 + 0.25 * jitter(i))];
    return {
      key: `${key} ${i}`,
      art: spark(at(colours, i % colours.length), reach > 190 ? 34 : reach > 110 ? 24 : 16),
      x: x + Math.cos(heading) * far,
      y: y + Math.sin(heading) * far * 0.8 + t * t * reach * 0.25,
      angle: t * 4 * jitter(i + 30),
      scale: (0.9 + 0.3 * jitter(i + 60)) * (during(t, 0, 0.08) - during(t, 0.6, 1)),
    };
  });
}

/** In the theme's accent, unless it is given a colour. */
export const ripple = (size: number, colour?: string): Art => ({
  key: `ripple ${colour}`,
  w: size,
  h: size,
  bleed: size * 0.05 + 1,
  paint: (pen) => circle(pen, 0, 0, size / 2, { stroke: colour ?? pen.theme.felt.mark, line: size * 0.07 }),
});

/** A ring that spreads from `size` to `times` that. */
export const wave = (
  key: string,
  { x, y }: Point,
  size: number,
  times: number,
  t: number,
  colour?: string,
): Sprite[] =>
  t > 0 && t < 1 ? [{ key, art: ripple(size, colour), x, y, scale: 1 + (times - 1) * settle(t), alpha: 1 - t }] : [];

const HEATS = ['#fff8ea', '#ffdb3d', '#ffb13d', '#ff8a4d', '#ff6b8f'];

const figure = (count: number, size: number): Art => ({
  key: `counter ${count}`,
  w: size * (count > 9 ? 1.9 : 1.35),
  h: size,
  bleed: size * 0.15,
  paint(pen) {
    const text = () => write(pen, `×${count}`, 0, 0, size, at(HEATS, clamp(count - 2, 0, HEATS.length - 1)));
    // Once to set the type, and again over the outline.
    text();
    Object.assign(pen, { strokeStyle: INK, lineWidth: size * 0.22, lineJoin: 'round' });
    for (const drop of [0.355, 0.41]) pen.strokeText(`×${count}`, 0, size * drop);
    text();
  },
});

/** A streak's count, which springs up, holds and fades, within an area. It takes the place of the count before. */
export function counter(count: number, near: Point, size: number, area: Rect, t: number): Sprite[] {
  if (t <= 0 || t >= 1) return [];
  const art = figure(count, Math.round(size));
  const { x, y, w, h } = around(near, art.w * 1.1, art.h * 1.2);
  const spring = overshoot(during(t, 0, 0.25));
  return [
    {
      key: 'counter',
      foremost: true,
      art,
      x: clamp(x, area.x, area.x + area.w - w) + w / 2,
      y: clamp(y, area.y, area.y + area.h - h) + h / 2 + size * 0.3 * (1 - settle(t)),
      scale: 0.55 + 0.45 * spring,
      angle: (count % 2 ? 0.4 : -0.4) * (1 - spring),
      alpha: 1 - during(t, 0.75, 1),
    },
  ];
}
