import type { Card } from '@skiptable/engine/skip-bo';
import { CONFETTI, circle, emblem, gradient, roundedRect, STAR, write } from '../art/paint.ts';
import type { Art, Pen } from '../art/sprite.ts';
import { INK, inkOn, standOut, WHITE, withAlpha } from '../theme/colour.ts';
import type { SurfaceName } from '../theme/full-theme.ts';
import { numberColours, paperColours, slotColours, wildColours } from './colours.ts';

/** A card's height, in widths. */
export const TALL = 1.4;
/** How much of a covered card must show for its corner to be read, in widths. */
export const STRIP = 0.34;

/** Below this width a corner could not be read, so a card has one large figure and piles do not cascade. */
export const TINY = 32;

const art = (key: string, w: number, paint: Art['paint'], bleed = 3 + w * 0.05): Art => ({
  key,
  w,
  h: w * TALL,
  bleed,
  paint,
});

const outline = (pen: Pen, w: number, grow: number, style: Parameters<typeof roundedRect>[6]) =>
  roundedRect(pen, 0, 0, w + 2 * grow, w * TALL + 2 * grow, w * 0.11 + grow, style);

function field(pen: Pen, w: number, top: string, bottom: string) {
  roundedRect(pen, 0, 0, w * 0.88, w * (TALL - 0.12), w * 0.07, {
    fill: gradient(pen, -w * 0.7, w * 0.7, top, bottom),
  });
}

function paintBack(pen: Pen, w: number) {
  field(pen, w, pen.theme.back, pen.theme.back);
  field(pen, w, '#0000', '#0005');
  roundedRect(pen, 0, 0, w * 0.74, w * (TALL - 0.26), w * 0.05, { stroke: '#fff3', line: w * 0.015 });
  if (pen.theme.motif) {
    pen.save();
    pen.clip();
    emblem(pen, pen.theme.motif, 0, 0, w / 10, withAlpha(inkOn([pen.theme.back]), 0.8));
    return pen.restore();
  }
  CONFETTI.forEach((fill, i) => {
    const angle = (i * 2 * Math.PI) / CONFETTI.length;
    circle(pen, Math.sin(angle) * w * 0.19, -Math.cos(angle) * w * 0.19, w * 0.082, { fill });
  });
}

function paintWild(pen: Pen, w: number, value: number | undefined) {
  const { top, bottom, text, star } = wildColours(pen.theme);
  field(pen, w, top, bottom);
  emblem(pen, STAR, -w * 0.27, -w * 0.5, w * 0.11, star);
  if (value) return write(pen, String(value), 0, w * 0.12, w * 0.64, text, w * 0.8);
  emblem(pen, STAR, 0, -w * 0.02, w * 0.28, star);
  write(pen, pen.theme.wild, 0, w * 0.45, w * 0.21, text, w * 0.78);
}

function paintNumber(pen: Pen, w: number, number: number) {
  const { field: suit, numeral, corner } = numberColours(pen.theme, number);
  if (w < TINY) {
    field(pen, w, suit, suit);
    return write(pen, String(number), 0, 0, w * 0.78, numeral, w * 0.84);
  }
  roundedRect(pen, 0, w * 0.15, w * 0.88, w * 0.98, w * 0.07, { fill: suit });
  circle(pen, 0, w * 0.15, w * 0.37, { fill: '#ffffff1f' });
  write(pen, String(number), 0, w * 0.15, w * (w < 44 ? 0.66 : 0.58), numeral);
  write(pen, String(number), -w * (number > 9 ? 0.24 : 0.32), -w * 0.52, w * 0.3, corner);
}

/** A dark numeral that fills a white card, over a bar in its colour. A wild is gold, with a star. */
function paintLarge(pen: Pen, w: number, face: Card, value: number | undefined) {
  const number = face === 'W' ? value : face;
  outline(pen, w, 0, { fill: face === 'W' ? '#ffd84d' : '#fff', stroke: INK, line: 1.5 });
  if (!number) return emblem(pen, STAR, 0, 0, w * 0.38, INK);
  write(pen, String(number), 0, -w * 0.11, w * (number > 9 ? 0.9 : 1.16), INK, w * 0.92);
  if (face === 'W') emblem(pen, STAR, 0, w * 0.53, w * 0.11, INK);
  else
    roundedRect(pen, 0, w * 0.56, w * 0.88, w * 0.16, w * 0.06, {
      fill: standOut(numberColours(pen.theme, number).field, [WHITE], 3),
    });
}

/** A card, face down if it is `null`. A wild on a building pile shows the `value` that it stands for. */
export const card = (face: Card | null, w: number, value?: number) =>
  art(`card ${face}${face === 'W' && value ? ` as ${value}` : ''}`, w, (pen) => {
    if (face !== null && pen.theme.large) return paintLarge(pen, w, face, value);
    const { fill, stroke } = paperColours(pen.theme);
    outline(pen, w, 0, { fill, shadow: [2 + w * 0.03, w * 0.012, '#0008'] });
    if (stroke) outline(pen, w, 0, { stroke, line: 1 });
    if (face === null) paintBack(pen, w);
    else if (face === 'W') paintWild(pen, w, value);
    else paintNumber(pen, w, face);
  });

export const slot = (w: number, on: SurfaceName, mark = '') =>
  art(`slot ${on} ${mark}`, w, (pen) => {
    const { fill, line, figure } = slotColours(pen.theme, on);
    outline(pen, w, -1, { fill, stroke: line });
    write(pen, mark, 0, 0, w * 0.42, figure);
  });

/** The accent means "you can act here": softly round a card that can be built, brightly where it can go. */
export const glow = (w: number, on: SurfaceName, bright: boolean) =>
  art(
    `glow ${on} ${bright}`,
    w,
    (pen) => {
      const { large, accent, [on]: surface } = pen.theme;
      const line = Math.max(2.5, w * (bright || large ? 0.05 : 0.035));
      outline(pen, w, line / 2 + Number(large), {
        stroke: surface.mark,
        line,
        shadow: [w * (bright ? 0.16 : 0.06), 0, accent],
      });
    },
    5 + w * (bright ? 0.21 : 0.1),
  );

const RECALLED = '#8fd2ff';

/** Round a seat's card: in a broken accent if a run leads up to it, or else because another seat has just put it there. */
export const ring = (w: number, run: boolean) =>
  art(
    `ring ${run}`,
    w,
    (pen) => {
      const { mark, ground } = pen.theme.panel;
      const line = Math.max(2.5, w * 0.04);
      if (run) pen.setLineDash([line * 2, line * 2.4]);
      outline(pen, w, line * (run ? 1 : 0.5), { stroke: run ? mark : standOut(RECALLED, ground, 3), line });
    },
    5 + w * 0.06,
  );

/** How many cards another seat has just put on a pile. */
export const added = (count: number, h: number): Art => ({
  key: `added ${count}`,
  w: h * (count > 9 ? 1.9 : 1.5),
  h,
  paint(pen) {
    roundedRect(pen, 0, 0, this.w, h, h / 2, { fill: RECALLED, stroke: INK, line: 1.5 });
    write(pen, `+${count}`, 0, 0, h * 0.74, INK);
  },
});
