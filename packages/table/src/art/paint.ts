import { CREAM, INK, standOut } from '../theme/colour.ts';
import type { Art, Pen } from './sprite.ts';

export const CONFETTI = ['#f0525a', '#ff9633', '#ffdb3d', '#36c27e', '#3f95ff'];

type Fill = string | CanvasGradient;

interface Style {
  readonly fill?: Fill;
  readonly stroke?: string;
  readonly line?: number;
  /** A soft shadow: its blur, its drop and its colour. */
  readonly shadow?: readonly [number, number, string];
}

export function fillAndStroke(pen: Pen, { fill, stroke, line = 2, shadow }: Style) {
  pen.save();
  if (shadow) {
    // Shadows are the one thing that a canvas does not scale.
    const { a, b } = pen.getTransform();
    pen.shadowBlur = shadow[0] * Math.hypot(a, b);
    pen.shadowOffsetY = shadow[1] * Math.hypot(a, b);
    pen.shadowColor = shadow[2];
  }
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = line;
    pen.lineJoin = pen.lineCap = 'round';
    pen.stroke();
  }
  pen.restore();
}

/** A rounded rectangle about its centre. */
export function roundedRect(pen: Pen, x: number, y: number, w: number, h: number, corner: number, style: Style) {
  pen.beginPath();
  pen.roundRect(x - w / 2, y - h / 2, w, h, corner);
  fillAndStroke(pen, style);
}

export function circle(pen: Pen, x: number, y: number, radius: number, style: Style) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  fillAndStroke(pen, style);
}

/** An SVG path drawn for a radius of 10, scaled to `radius`. */
export function emblem(pen: Pen, path: string, x: number, y: number, radius: number, colour: string) {
  const shape = new Path2D(path);
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 10, radius / 10);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineJoin = 'round';
  pen.lineWidth = 2;
  pen.fill(shape, 'evenodd');
  pen.stroke(shape);
  pen.restore();
}

export const STAR = 'M0-10 2.9-4 9.5-3.1 4.7 1.5 5.9 8.1 0 5-5.9 8.1-4.7 1.5-9.5-3.1-2.9-4Z';

export function write(pen: Pen, text: string, x: number, y: number, size: number, colour: string, most?: number) {
  pen.font = `900 ${size}px ${pen.theme.font}`;
  pen.fillStyle = colour;
  pen.textAlign = 'center';
  // A canvas takes the page's direction, in which “+3” may be “3+”.
  pen.direction = 'ltr';
  // Centred on the height of a figure, which every browser agrees on.
  pen.fillText(text, x, y + size * 0.355, most);
}

export function gradient(pen: Pen, top: number, bottom: number, from: string, to: string) {
  const fill = pen.createLinearGradient(0, top, 0, bottom);
  fill.addColorStop(0, from);
  fill.addColorStop(1, to);
  return fill;
}

/** A count in a dark disc. */
export const badge = (count: number, size: number): Art => ({
  key: `badge ${count}`,
  w: size,
  h: size,
  bleed: 2,
  paint(pen) {
    circle(pen, 0, 0, size / 2, { fill: INK, stroke: CREAM, line: Math.max(1.5, size * 0.05) });
    write(pen, String(count), 0, 0, size * (count > 99 ? 0.44 : count < 10 && size < 17 ? 0.74 : 0.58), CREAM);
  },
});

export const spark = (colour: string, size: number): Art => ({
  key: `spark ${colour}`,
  w: size,
  h: size,
  bleed: 2,
  paint(pen) {
    const { light, ground } = pen.theme.felt;
    emblem(pen, STAR, 0, 0, size / 2, light ? standOut(colour, ground, 1.6) : colour);
  },
});
