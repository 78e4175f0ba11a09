import { checkTheme } from '../theme/check-theme.ts';
import { alphaOf } from '../theme/colour.ts';
import { type FullTheme, fullTheme } from '../theme/full-theme.ts';
import { readColour } from '../theme/read-colour.ts';
import type { Theme } from '../theme/theme.ts';
import type { Size } from './geometry.ts';
import type { Art, Pen, Sprite } from './sprite.ts';

/** A still picture in the table's art, `w` by `h` CSS pixels. */
export interface Picture extends Size {
  /** What `paintPicture` paints. Their form is not public. */
  readonly sprites: readonly Sprite[];
}

/**
 * Paints art on a canvas of its own, at `ratio` device pixels to one, with a margin for shadows and glows. With no GPU,
 * a canvas that is kept `inMemory` is made far sooner.
 */
export function renderArt(art: Art, ratio: number, theme: FullTheme, inMemory: boolean): HTMLCanvasElement {
  const margin = art.bleed ?? Math.min(40, 3 + art.w * 0.24);
  const canvas = document.createElement('canvas');
  // Even sides put the centre on a whole pixel, which keeps art at rest sharp.
  canvas.width = 2 * Math.ceil((art.w / 2 + margin) * ratio);
  canvas.height = 2 * Math.ceil((art.h / 2 + margin) * ratio);
  const pen = canvas.getContext('2d', { willReadFrequently: inMemory });
  if (pen) {
    pen.setTransform(ratio, 0, 0, ratio, canvas.width / 2, canvas.height / 2);
    art.paint(Object.assign(pen, { theme }));
  }
  return canvas;
}

/** Paints a still picture at the context's origin. It needs neither Phaser nor a table. */
export function paintPicture(context: CanvasRenderingContext2D, picture: Picture, theme?: Partial<Theme>) {
  checkTheme(theme);
  const felt = theme?.felt && readColour(theme.felt);
  const ground = felt && alphaOf(felt) === 1 ? [felt] : undefined;
  paintSprites(Object.assign(context, { theme: fullTheme(theme, { ground }) }), picture.sprites);
}

export function paintSprites(pen: Pen, sprites: readonly Sprite[]) {
  for (const { art, x, y, angle = 0, scale = 1, alpha = 1 } of sprites) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.scale(scale, scale);
    pen.globalAlpha = alpha;
    art.paint(pen);
    pen.restore();
  }
}
