import type { Art, Sprite } from './sprite.ts';

/** Paints art on a canvas of its own, at `ratio` device pixels to one, with a margin for shadows and glows. */
export function renderArt(art: Art, ratio: number): HTMLCanvasElement {
  const margin = Math.min(40, 3 + art.w * 0.24);
  const canvas = document.createElement('canvas');
  // Even sides put the centre on a whole pixel, which keeps art at rest sharp.
  canvas.width = 2 * Math.ceil((art.w / 2 + margin) * ratio);
  canvas.height = 2 * Math.ceil((art.h / 2 + margin) * ratio);
  const pen = canvas.getContext('2d');
  if (pen) {
    pen.setTransform(ratio, 0, 0, ratio, canvas.width / 2, canvas.height / 2);
    art.paint(pen);
  }
  return canvas;
}

/** Paints a still picture without Phaser, for the screens around the table. */
export function paintPicture(pen: CanvasRenderingContext2D, picture: readonly Sprite[]) {
  for (const { art, x, y, angle = 0, scale = 1, alpha = 1 } of picture) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.scale(scale, scale);
    pen.globalAlpha = alpha;
    art.paint(pen);
    pen.restore();
  }
}
