import type { Colour } from '@skiptable/engine/skippity';
import { circle, emblem, fillAndStroke, gradient, roundedRect, STAR } from '../art/paint.ts';
import type { Art, Pen } from '../art/sprite.ts';
import { INK } from '../theme/colour.ts';
import { boardColours, skipperColours } from './colours.ts';

export const COLOURS: readonly Colour[] = ['R', 'O', 'Y', 'G', 'B'];

/** Each colour also has a shape, for players who cannot tell the colours apart. */
export const SHAPES = {
  R: 'M0 8C-4 5-9 1-9-3.2A4.6 4.6 0 0 1 0-4.4 4.6 4.6 0 0 1 9-3.2C9 1 4 5 0 8Z',
  O: 'M0-8.6 8.6 6.2H-8.6Z',
  Y: STAR,
  G: 'M-6.3-6.3H6.3V6.3H-6.3Z',
  B: 'M8 0A8 8 0 1 0-8 0 8 8 0 1 0 8 0ZM5.2 0A5.2 5.2 0 1 0-5.2 0 5.2 5.2 0 1 0 5.2 0Z',
};

export const art = (key: string, size: number, paint: Art['paint']): Art => ({
  key,
  w: size,
  h: size,
  bleed: Math.min(36, 1 + size * 0.19),
  paint,
});

export const skipper = (colour: Colour, size: number) =>
  art(`skipper ${colour}`, size, (pen) => {
    const { top, side, shape } = skipperColours(pen.theme, colour);
    const [r, face] = [size / 2, -size * 0.04];
    circle(pen, 0, size * 0.05, r, { fill: side, shadow: [r * 0.22, r * 0.1, '#0005'] });
    circle(pen, 0, face, r, { fill: top });
    circle(pen, 0, face, r, { fill: gradient(pen, -r, r * 0.4, '#fff5', '#fff0') });
    circle(pen, 0, face, r * 0.8, { stroke: '#fff4', line: r * 0.06 });
    if (!pen.theme.large) return emblem(pen, SHAPES[colour], 0, face, r * 0.48, shape);
    circle(pen, 0, face, r, { stroke: INK, line: r * 0.09 });
    emblem(pen, SHAPES[colour], 0, face, r * 0.64, shape);
  });

export const paintSquare = (pen: Pen, x: number, y: number, square: number, fill: string) =>
  roundedRect(pen, x, y, square * 0.94, square * 0.94, square * 0.18, { fill });

export const tile = (square: number, dark: boolean) =>
  art(`tile ${dark}`, square, (pen) =>
    paintSquare(pen, 0, 0, square, boardColours(pen.theme)[dark ? 'dark' : 'light']),
  );

export const landing = (square: number) =>
  art('landing', square, (pen) => {
    pen.globalAlpha = 0.6;
    circle(pen, 0, 0, square * 0.37, { fill: pen.theme.accent });
    pen.globalAlpha = 1;
    for (const colour of [pen.theme.accent, boardColours(pen.theme).edge]) {
      circle(pen, 0, 0, square * 0.37, { stroke: colour, line: square * 0.06 });
      circle(pen, 0, 0, square * 0.1, { fill: colour });
    }
  });

/** A landing that one tap hops to. */
export const dot = (square: number) =>
  art('dot', square, (pen) => {
    for (const fill of [pen.theme.accent, undefined])
      circle(pen, 0, 0, square * 0.15, { fill, stroke: fill ?? boardColours(pen.theme).edge, line: square * 0.05 });
  });

/** The way of a hop to the right, for the pictures in the rules. */
export const arc = (square: number) =>
  art('arc', square * 2, (pen) => {
    pen.beginPath();
    pen.moveTo(-square * 0.8, -square * 0.25);
    pen.quadraticCurveTo(0, -square * 0.8, square * 0.85, -square * 0.15);
    pen.moveTo(square * 0.76, -square * 0.42);
    pen.lineTo(square * 0.85, -square * 0.15);
    pen.lineTo(square * 0.57, -square * 0.14);
    fillAndStroke(pen, { stroke: boardColours(pen.theme).mark, line: square * 0.08 });
  });
