// What only the table draws. The still pictures need none of it, nor the layout.
import type { Colour } from '@skiptable/engine/skippity';
import { centre } from '../art/geometry.ts';
import { circle, emblem, fillAndStroke, roundedRect, write } from '../art/paint.ts';
import type { Art } from '../art/sprite.ts';
import { CREAM, INK, standOut } from '../theme/colour.ts';
import { art, paintSquare, SHAPES } from './art.ts';
import { boardColours, skipperColours } from './colours.ts';
import { type Board, FILES } from './layout.ts';

export function board({ board: frame, grid, square, hidden, closeUp }: Board): Art {
  const [size, middle, count] = [frame.w, centre(frame), Math.round(grid.w / square)];
  const [left, top, margin] = [grid.x - middle.x, grid.y - middle.y, grid.x - frame.x];
  const along = (i: number) => (i + 0.5) * square;
  const shift = closeUp ? closeUp.x + closeUp.y : 0;
  return art(`board ${count} ${hidden.x} ${hidden.y} ${margin}`, size, (pen) => {
    const colours = boardColours(pen.theme);
    const shade = pen.theme.felt.light ? '#0004' : '#0008';
    roundedRect(pen, 0, size * 0.009, size, size, size * 0.035, { fill: colours.side, shadow: [22, 9, shade] });
    roundedRect(pen, 0, 0, size, size, size * 0.035, { fill: colours.frame });
    const label = (text: string, x: number, y: number) =>
      write(pen, text, x, y, Math.min(closeUp ? 17 : 13, margin * 0.92), colours.label, margin * 0.9);
    for (let row = 0; row < count; row++) {
      for (let column = 0; column < count; column++) {
        paintSquare(
          pen,
          left + along(column),
          top + along(row),
          square,
          (column + row + shift) % 2 ? colours.dark : colours.light,
        );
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
    roundedRect(pen, 0, 0, size, size, square * 0.2, { stroke: boardColours(pen.theme).edge, line });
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
    const ink = boardColours(pen.theme).trail;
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
    const { ground, light } = pen.theme.panel;
    const top = standOut(skipperColours(pen.theme, colour).top, ground, light ? 3 : 1.6);
    circle(pen, 0, 0, size * 0.62, {
      fill: light ? '#0000000d' : '#0004',
      stroke: lacking ? top : light ? '#0001' : '#fff1',
      line: Math.max(2, size * 0.08),
    });
    emblem(pen, SHAPES[colour], 0, 0, size * 0.24, top);
  });
