import { at, type Rect, rect } from './art/geometry.ts';
import type { Layout } from './drawing.ts';

/** A face at the start of a line, and the label in the rest of it. */
export const faceAndLabel = ({ x, y, w, h }: Rect, side: number) => ({
  face: rect(x, y + (h - side) / 2, side, side),
  label: rect(x + side * 1.1 + 3, y, w - side * 1.1 - 3, h),
});

/** A face at the top of a column, and the label in the rest of it. */
export const faceOverLabel = ({ x, y, w, h }: Rect, side: number, gap: number) => ({
  face: rect(x + (w - side) / 2, y, side, side),
  label: rect(x, y + side + gap, w, Math.min(60, h - side - gap)),
});

/** A layout that has no place for the heading gives it the end of the near seat's label. */
export function withHeading<Plan extends Layout>(layout: Plan, near: number): Plan {
  if (layout.heading) return layout;
  const seat = at(layout.seats, near);
  const { x, y, w, h } = seat.label;
  const share = Math.min(130, w * 0.38);
  const seats = layout.seats.with(near, { ...seat, label: rect(x, y, w - share - 8, h) });
  return { ...layout, seats, heading: rect(x + w - share, y, share, Math.min(h, 28)) };
}
