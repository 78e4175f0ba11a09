import { overlap, type Rect, rect, type Size } from '../art/geometry.ts';

/** A texture of `w` by `h` as it is drawn, about its centre, in device pixels. */
export interface Placed extends Size {
  readonly texture: string;
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly angle: number;
  readonly alpha: number;
}

/** By key, back to front. */
export type Placing = ReadonlyMap<string, Placed>;

/** The whole pixels that it can touch, with one more for smoothing. */
export function boundsOf({ x, y, w, h, scaleX, scaleY, angle }: Placed): Rect {
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const [across, down] = [Math.abs(w * scaleX), Math.abs(h * scaleY)];
  const [dx, dy] = [Math.ceil((across * cos + down * sin) / 2) + 1, Math.ceil((across * sin + down * cos) / 2) + 1];
  return rect(x - dx, y - dy, 2 * dx, 2 * dy);
}

function union(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return rect(x, y, Math.max(a.x + a.w, b.x + b.w) - x, Math.max(a.y + a.h, b.y + b.h) - y);
}

function joined(apart: readonly Rect[], next: Rect): readonly Rect[] {
  const met = apart.find((other) => overlap(other, next));
  return met ? joined(apart.toSpliced(apart.indexOf(met), 1), union(met, next)) : [...apart, next];
}

const FIELDS = ['texture', 'x', 'y', 'scaleX', 'scaleY', 'angle', 'alpha'] as const;

export const isSame = (a: Placed | undefined, b: Placed) => a === b || FIELDS.every((field) => a?.[field] === b[field]);

/** Rectangles, none over another, outside which both placings give the same pixels. */
export function damage(before: Placing, after: Placing): readonly Rect[] {
  const depths = new Map([...before.keys()].map((key, depth) => [key, depth]));
  const changed = [...before].flatMap(([key, placed]) => (isSame(after.get(key), placed) ? [] : placed));
  let front = -1;
  for (const [key, placed] of after) {
    const depth = depths.get(key) ?? -1;
    // What has stayed in place still counts as changed if it has come in front of something.
    if (isSame(before.get(key), placed) && depth > front) front = depth;
    else changed.push(placed);
  }
  return changed
    .filter(({ alpha }) => alpha > 0)
    .map(boundsOf)
    .reduce(joined, []);
}
