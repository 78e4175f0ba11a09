// What the shared screens of both games have in common.
import { inset, type Rect, type Size } from '../art/geometry.ts';
import type { Sprite } from '../art/sprite.ts';
import { BUTTON, cutLeft, cutTop } from './areas.ts';

/** A screen's size, where a television is 1. The table's zoom makes every television 1280 by 720. */
export const unitOf = ({ w, h }: Size) => Math.min(1, Math.sqrt((w * h) / (1280 * 720)));

/** How much larger than usual a screen's text is. */
export const screenScaleOf = (size: Size) => Math.max(1, 1.6 * unitOf(size));

/** The width of a count whose figures are 20 pixels high on a television. */
export const countSize = (screenScale = 1) => Math.round(22 * screenScale);

/** The menu's button, and the host's line beside it. */
export function menuAndActions(row: Rect) {
  const [menu, actions] = cutLeft({ ...row, h: BUTTON }, BUTTON, 8);
  return { menu, actions: inset(actions, 0, 3) };
}

/** The menu, the host's line, the guidance and the heading along the top of an area, and the `rest` of it. */
export function topBar(area: Rect, unit: number) {
  const [row, below] = cutTop(area, Math.max(BUTTON, 56 * unit), 6);
  const [start, end] = cutLeft(row, BUTTON + 8 + Math.max(140, 200 * unit), 8);
  if (area.w >= 560) {
    const [prompt, heading] = cutLeft(end, end.w - Math.min(start.w, end.w * 0.34), 12);
    return { ...menuAndActions(start), prompt, heading, rest: below };
  }
  const [prompt, rest] = cutTop(below, 36, 4);
  return { ...menuAndActions(start), prompt, heading: end, rest };
}

/** A sprite painted at least so high. */
export function enlarged(sprite: Sprite, height: number): Sprite {
  const { art } = sprite;
  const times = height / art.h;
  if (times <= 1) return sprite;
  const paint: typeof art.paint = (pen) => {
    pen.scale(times, times);
    art.paint(pen);
  };
  return { ...sprite, art: { key: `enlarged ${art.key} ${art.h}`, w: art.w * times, h: height, bleed: 4, paint } };
}
