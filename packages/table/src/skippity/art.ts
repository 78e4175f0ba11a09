import type { Colour } from '@skiptable/engine/skippity';
import { centre } from '../art/geometry.ts';
import { CREAM, circle, emblem, fillAndStroke, gradient, INK, roundedRect, STAR, write } from '../art/paint.ts';
import type { Art, Pen } from '../art/sprite.ts';
import { type Board, FILES } from './layout.ts';

export const COLOURS: readonly Colour[] = ['R', 'O', 'Y', 'G', 'B'];

/** Each colour also has a shape, for players who cannot tell the colours apart. */
const LOOKS = {
  R: {
    top: '#f0525a',
    side: '#b0262f',
    shape: 'M0 8C-4 5-9 1-9-3.2A4.6 4.6 0 0 1 0-4.4 4.6 4.6 0 0 1 9-3.2C9 1 4 5 0 8Z',
  },
  O: { top: '#ff9633', side: '#c25e08', shape: 'M0-8.6 8.6 6.2H-8.6Z' },
  Y: { top: '#ffdb3d', side: '#c79c00', shape: STAR },
  G: { top: '#36c27e', side: '#16824d', shape: 'M-6.3-6.3H6.3V6.3H-6.3Z' },
  B: {
    top: '#3f95ff',
    side: '#1c5cbd',
    shape: 'M8 0A8 8 0 1 0-8 0 8 8 0 1 0 8 0ZM5.2 0A5.2 5.2 0 1 0-5.2 0 5.2 5.2 0 1 0 5.2 0Z',
  },
};

/** Drawn over the accent, whatever its colour, to edge it on the light squares. */
const edgeOf = ({ theme }: Pen) => (theme.large ? INK : '#6b300073');

const art = (key: string, size: number, paint: Art['paint']): Art => ({
  key,
  w: size,
  h: size,
  bleed: Math.min(36, 1 + size * 0.19),
  paint,
});

export const skipper = (colour: Colour, size: number) =>
  art(`skipper ${colour}`, size, (pen) => {
    const { top, side, shape } = LOOKS[colour];
    const [r, face] = [size / 2, -size * 0.04];
    circle(pen, 0, size * 0.05, r, { fill: side, shadow: [r * 0.22, r * 0.1, '#0005'] });
    circle(pen, 0, face, r, { fill: top });
    circle(pen, 0, face, r, { fill: gradient(pen, -r, r * 0.4, '#fff5', '#fff0') });
    circle(pen, 0, face, r * 0.8, { stroke: '#fff4', line: r * 0.06 });
    if (!pen.theme.large) return emblem(pen, shape, 0, face, r * 0.48, colour === 'Y' ? '#7d5b00' : '#fff');
    circle(pen, 0, face, r, { stroke: INK, line: r * 0.09 });
    emblem(pen, shape, 0, face, r * 0.64, INK);
  });

const paintSquare = (pen: Pen, x: number, y: number, square: number, dark: boolean) =>
  roundedRect(pen, x, y, square * 0.94, square * 0.94, square * 0.18, { fill: dark ? '#e6cc9b' : CREAM });

export const tile = (square: number, dark: boolean) =>
  art(`tile ${dark}`, square, (pen) => paintSquare(pen, 0, 0, square, dark));

export function board({ board: frame, grid, square, hidden, closeUp }: Board): Art {
  const [size, middle, count] = [frame.w, centre(frame), Math.round(grid.w / square)];
  const [left, top, margin] = [grid.x - middle.x, grid.y - middle.y, grid.x - frame.x];
  const along = (i: number) => (i + 0.5) * square;
  const shift = closeUp ? closeUp.x + closeUp.y : 0;
  return art(`board ${count} ${hidden.x} ${hidden.y} ${margin}`, size, (pen) => {
    roundedRect(pen, 0, size * 0.009, size, size, size * 0.035, { fill: '#b98f55', shadow: [22, 9, '#0008'] });
    roundedRect(pen, 0, 0, size, size, size * 0.035, { fill: '#f3dfb8' });
    const label = (text: string, x: number, y: number) =>
      write(
        pen,
        text,
        x,
        y,
        Math.min(closeUp ? 17 : 13, margin * 0.92),
        pen.theme.large ? INK : '#85653a',
        margin * 0.9,
      );
    for (let row = 0; row < count; row++) {
      for (let column = 0; column < count; column++) {
        paintSquare(pen, left + along(column), top + along(row), square, (column + row + shift) % 2 === 1);
      }
      if (closeUp?.pans === false) continue;
      label(String(hidden.y + count - row), left - margin * 0.44, top + along(row));
      label(FILES.charAt(hidden.x + row), left + along(row), top + grid.h + margin * 0.36);
    }
  });
}

/** Lies under a skipper that can hop. */
export const canHop = (square: number) =>
  art('can hop', square, (pen) => {
    const [size, line, { accent }] = [square * 0.96, Math.max(1.5, square * 0.04), pen.theme];
    roundedRect(pen, 0, 0, size, size, square * 0.2, { fill: accent, stroke: accent, line });
    roundedRect(pen, 0, 0, size, size, square * 0.2, { stroke: edgeOf(pen), line });
  });

export const landing = (square: number) =>
  art('landing', square, (pen) => {
    pen.globalAlpha = 0.6;
    circle(pen, 0, 0, square * 0.37, { fill: pen.theme.accent });
    pen.globalAlpha = 1;
    for (const colour of [pen.theme.accent, edgeOf(pen)]) {
      circle(pen, 0, 0, square * 0.37, { stroke: colour, line: square * 0.06 });
      circle(pen, 0, 0, square * 0.1, { fill: colour });
    }
  });

/** A landing that one tap hops to. */
export const dot = (square: number) =>
  art('dot', square, (pen) => {
    for (const fill of [pen.theme.accent, undefined])
      circle(pen, 0, 0, square * 0.15, { fill, stroke: fill ?? edgeOf(pen), line: square * 0.05 });
  });

/** A square that a chain reaches, with the skippers that it has taken by then. */
export const further = (square: number, captures: number) =>
  art(`further ${captures}`, square, (pen) => {
    circle(pen, 0, 0, square * 0.33, { fill: `${CREAM}d9` });
    pen.setLineDash([square * 0.07, square * 0.11]);
    circle(pen, 0, 0, square * 0.33, { stroke: `${INK}99`, line: square * 0.045 });
    write(pen, String(captures), 0, 0, square * 0.4, pen.theme.large ? INK : `${INK}cc`);
  });

export const shadow = (size: number) =>
  art('shadow', size, (pen) => {
    const fill = pen.createRadialGradient(0, 0, size * 0.2, 0, 0, size / 2);
    fill.addColorStop(0, '#0007');
    fill.addColorStop(1, '#0000');
    circle(pen, 0, 0, size / 2, { fill });
  });

/** One hop of the last turn, pointing right. */
export const trail = (square: number): Art => ({
  key: 'trail',
  w: square * 2.3,
  h: square * 0.3,
  paint(pen) {
    const ink = `${INK}88`;
    circle(pen, -square, 0, square * 0.11, { fill: ink });
    for (const x of [-0.7, -0.5, -0.3, 0.3, 0.5, 0.7]) circle(pen, x * square, 0, square * 0.04, { fill: ink });
    pen.beginPath();
    pen.moveTo(-square * 0.07, -square * 0.13);
    pen.lineTo(square * 0.07, 0);
    pen.lineTo(-square * 0.07, square * 0.13);
    fillAndStroke(pen, { stroke: ink, line: square * 0.07 });
  },
});

/** Where a colour is stacked. A bright ring marks a colour that the next set lacks. */
export const socket = (colour: Colour, size: number, lacking: boolean) =>
  art(`socket ${colour} ${lacking}`, size * 1.3, (pen) => {
    const { top, shape } = LOOKS[colour];
    circle(pen, 0, 0, size * 0.62, {
      fill: '#0004',
      stroke: lacking ? top : '#fff1',
      line: Math.max(2, size * 0.08),
    });
    emblem(pen, shape, 0, 0, size * 0.24, top);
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
    fillAndStroke(pen, { stroke: INK, line: square * 0.08 });
  });
