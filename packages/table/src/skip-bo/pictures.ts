import type { Card } from '@skiptable/engine/skip-bo';
import { badge } from '../art/paint.ts';
import type { Picture } from '../art/render-art.ts';
import type { Sprite } from '../art/sprite.ts';
import { card, glow, STRIP, slot } from './art.ts';

const WIDTH = 50;
const COVER: readonly Card[] = [1, 3, 6, 9, 'W'];
const RUN: readonly Card[] = [1, 2, 3, 'W', 5];

const lay = (face: Card | null, x: number, y = 55, value?: number) => ({
  key: '',
  art: card(face, WIDTH, value),
  x,
  y,
});

const cascade = (faces: readonly Card[], x: number) => faces.map((face, i) => lay(face, x, 38 + i * WIDTH * STRIP));

const figure = (...sprites: Sprite[]): Picture => ({ w: 300, h: 110, sprites });

/** Still pictures of this game, for `paintPicture`. */
export const pictures = {
  cover: (): Picture => ({
    w: 400,
    h: 180,
    sprites: COVER.map((face, i) => ({
      key: String(face),
      art: card(face, 90),
      x: 200 + (i - 2) * 66,
      y: 80 + (i - 2) ** 2 * 5,
      angle: (i - 2) * 0.14,
    })),
  }),
  back: (): Picture => ({ w: 56, h: 76, sprites: [lay(null, 28, 37)] }),
  stock: () =>
    figure(lay(null, 154, 61), lay(null, 152, 58), lay(7, 150), { key: '', art: badge(30, 24), x: 177, y: 88 }),
  build: () => figure(...RUN.map((face, i) => lay(face, 38 + i * 56, 55, i + 1))),
  /** What can open a building pile: only a 1 or a wild, or with `any` every card. */
  opening: (any: boolean): Picture => ({
    w: 190,
    h: 84,
    sprites: [
      ...(any ? ([9, 4] as const) : ([1, 'W'] as const)).map((face, i) => lay(face, 35 + i * 60, 42)),
      { key: '', art: slot(WIDTH, 'felt', any ? '+' : '1'), x: 155, y: 42 },
    ],
  }),
  discards: () =>
    figure(...cascade([9, 8, 7], 60), ...cascade([12, 12], 120), ...cascade([3], 180), {
      key: '',
      art: slot(WIDTH, 'felt'),
      x: 240,
      y: 38,
    }),
};

/** A moment of play for a poster: a wild on its way to the end of a run. */
export function moment(): Picture {
  const width = 80;
  const run = ([3, 4, 5] as const).map((face, i) => ({
    art: card(face, width),
    x: 50 + i * 58,
    y: 126 - i * 6,
    angle: (i - 1.5) * 0.11,
  }));
  const wild = { x: 240, y: 102, angle: 0.24, scale: 1.1 };
  const sprites = [...run, { ...wild, art: glow(width, 'felt', true) }, { ...wild, art: card('W', width) }];
  return { w: 300, h: 190, sprites: sprites.map((sprite) => ({ key: '', ...sprite })) };
}
