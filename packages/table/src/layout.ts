import { at, clamp, inset, type Rect, rect } from './art/geometry.ts';
import type { Layout, Scene } from './drawing.ts';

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

/** On an upright table, the line of guidance above and the buttons below. `top` is where the room between begins. */
export function bars({ size: { w, h }, textScale = 1, guided }: Scene) {
  const grown = (height: number, share: number) => height * (1 + (textScale - 1) * share);
  const actions = rect(10, h - 8 - grown(48, 0.35), w - 20, grown(48, 0.35));
  const button = (x: number, y: number) => rect(x, y, 46, 46);
  if (guided) {
    const prompt = rect(12, 8, w - 24, grown(clamp(h * 0.125, 76, 104), 0.6));
    const y = actions.y + actions.h / 2 - 23;
    return { prompt, menu: button(10, y), help: button(w - 56, y), actions: inset(actions, 54, 0), top: prompt.h + 16 };
  }
  // Tall text gains a line's width where the two buttons stand above each other.
  if (textScale > 1.5 && w < 420) {
    return { prompt: rect(62, 4, w - 68, 102), menu: button(10, 6), help: button(10, 58), actions, top: 110 };
  }
  const prompt = rect(58, 3, w - 116, grown(55, 0.4));
  return { prompt, menu: button(10, 8), help: button(w - 56, 8), actions, top: prompt.h + 5 };
}
