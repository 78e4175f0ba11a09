// Cutting a table into areas, for the shared screen and for the phones that go with it.
import { cell, inset, type Rect, rect, type Size } from '../art/geometry.ts';
import type { SeatLayout } from '../drawing.ts';

/** The place of what is left out: it has no width, and lies beyond the top edge. */
export const NOWHERE: Rect = { x: 0, y: -400, w: 0, h: 0 };

/** A seat of which nothing shows. */
export const HIDDEN_SEAT: SeatLayout = { panel: NOWHERE, face: NOWHERE, label: NOWHERE };

/** The side of the menu's button. */
export const BUTTON = 46;

/** All of the table but its margin, which on a large one holds the rim. */
export const usableArea = ({ w, h }: Size) => inset(rect(0, 0, w, h), w >= 800 && h >= 480 ? 22 : 6);

/** A strip off the top of an area, and what is left beyond the gap. */
export const cutTop = ({ x, y, w, h }: Rect, height: number, gap = 0): [Rect, Rect] => [
  rect(x, y, w, height),
  rect(x, y + height + gap, w, h - height - gap),
];

/** A strip off the left of an area, and what is left beyond the gap. */
export const cutLeft = ({ x, y, w, h }: Rect, width: number, gap = 0): [Rect, Rect] => [
  rect(x, y, width, h),
  rect(x + width + gap, y, w - width - gap, h),
];

/**
 * Equal panels in rows, clockwise from the top left. Only the last row may be short, and it is centred. There are at most
 * two rows, or else two columns, so that every panel is on the outside.
 */
export function clockwise(rows: readonly Rect[], count: number, gap: number): Rect[] {
  const columns = Math.ceil(count / rows.length);
  const [first = [], ...others] = rows.map((row, i) => {
    const length = Math.min(columns, count - i * columns);
    const indent = ((columns - length) * (row.w + gap)) / columns / 2;
    return Array.from({ length }, (_, column) => cell({ ...row, x: row.x + indent }, columns, 1, gap, column));
  });
  const down = others.flatMap((row) => row.slice(-1));
  const back = others.flatMap((row) => row.slice(0, -1)).reverse();
  return [...first, ...down, ...back];
}
