export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly w: number;
  readonly h: number;
}

/** `x` and `y` are the top left corner. */
export interface Rect extends Point, Size {}

export const rect = (x: number, y: number, w: number, h: number): Rect => ({ x, y, w, h });
export const centre = ({ x, y, w, h }: Rect): Point => ({ x: x + w / 2, y: y + h / 2 });
export const around = ({ x, y }: Point, w: number, h = w): Rect => rect(x - w / 2, y - h / 2, w, h);
export const inset = ({ x, y, w, h }: Rect, dx: number, dy = dx): Rect => rect(x + dx, y + dy, w - 2 * dx, h - 2 * dy);
export const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const overlap = (a: Rect, b: Rect) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** How far a point lies outside a rectangle; 0 inside it. */
export const gapTo = ({ x, y, w, h }: Rect, point: Point) =>
  distance(point, { x: clamp(point.x, x, x + w), y: clamp(point.y, y, y + h) });

/** Cell `index` of an area cut into a grid, in reading order. */
export function cell(area: Rect, columns: number, rows: number, gap: number, index: number): Rect {
  const w = (area.w - gap * (columns - 1)) / columns;
  const h = (area.h - gap * (rows - 1)) / rows;
  return rect(area.x + (index % columns) * (w + gap), area.y + Math.floor(index / columns) * (h + gap), w, h);
}

/** Large print is at least this much larger, which makes the table's smallest type 18 pixels on a tablet. */
const LARGE_PRINT = 1.5;

/**
 * The size to lay the table out in, and the zoom that makes it fill the real one. Layouts thus meet only sizes from a
 * small phone's to a laptop's. For a larger `fontScale`, the zoom grows as far as that allows, and `textScale` is the rest.
 */
export function fit(real: Size, fontScale = 1, large = false): { size: Size; zoom: number; textScale: number } {
  const times = (w: number, h: number) => Math.min(real.w / w, real.h / h);
  const wide = real.w > real.h;
  const forPhone = wide ? times(640, 340) : times(350, 620);
  const forLaptop = wide ? times(1280, 720) : times(430, 800);
  const usual = Math.min(forPhone, Math.max(1, forLaptop));
  const wanted = large ? Math.max(usual, fontScale, LARGE_PRINT) : usual * fontScale;
  const zoom = Math.min(wanted, forPhone);
  return { size: { w: real.w / zoom, h: real.h / zoom }, zoom, textScale: wanted / zoom };
}

export const at = <T>(list: readonly T[], index: number): T => {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item at ${index}`);
  return item;
};
