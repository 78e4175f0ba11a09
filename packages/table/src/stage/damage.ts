// This runs for every sprite in every frame, mostly before the browser has optimised it, so it makes few arrays.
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
  /** Drawn without smoothing. */
  readonly rough?: boolean;
}

/** By key, back to front. */
export type Placing = ReadonlyMap<string, Placed>;

/** The whole pixels that it can touch, with one more for smoothing. */
export function boundsOf({ x, y, w, h, scaleX, scaleY, angle }: Placed): Rect {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const dx = Math.ceil((Math.abs(w * scaleX * cos) + Math.abs(h * scaleY * sin)) / 2) + 1;
  const dy = Math.ceil((Math.abs(w * scaleX * sin) + Math.abs(h * scaleY * cos)) / 2) + 1;
  return rect(x - dx, y - dy, 2 * dx, 2 * dy);
}

function union(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return rect(x, y, Math.max(a.x + a.w, b.x + b.w) - x, Math.max(a.y + a.h, b.y + b.h) - y);
}

function joined(apart: readonly Rect[], next: Rect): readonly Rect[] {
  const met = apart.find((other) => overlap(other, next));
  return met ? joined(apart.toSpliced(apart.indexOf(met), 1), union(met, next)) : [...apart, next];
}

const isUnmoved = (a: Placed | undefined, b: Placed) =>
  a === b ||
  (a?.x === b.x &&
    a.y === b.y &&
    a.texture === b.texture &&
    a.scaleX === b.scaleX &&
    a.scaleY === b.scaleY &&
    a.angle === b.angle &&
    a.alpha === b.alpha);

export const isSame = (a: Placed | undefined, b: Placed) => isUnmoved(a, b) && a?.rough === b.rough;

export const isPlain = ({ angle, scaleX, scaleY }: Placed) => angle === 0 && scaleX === 1 && scaleY === 1;

/** Rough if it has moved, unless it is plain and so has nothing to smooth. */
export const roughIfMoved = (before: Placed | undefined, now: Placed): Placed =>
  isPlain(now) || isUnmoved(before, now) ? now : { ...now, rough: true };

/** Rectangles, none over another, outside which both placings give the same pixels. */
export function damage(before: Placing, after: Placing): readonly Rect[] {
  /** The depth of each that has not changed. */
  const depths = new Map<string, number>();
  const changed: Placed[] = [];
  before.forEach((placed, key) => {
    if (isSame(after.get(key), placed)) depths.set(key, depths.size);
    else changed.push(placed);
  });
  let front = -1;
  after.forEach((placed, key) => {
    const depth = depths.get(key) ?? -1;
    // What has stayed in place still counts as changed if it has come in front of something.
    if (depth > front) front = depth;
    else changed.push(placed);
  });
  return changed
    .filter(({ alpha }) => alpha > 0)
    .map(boundsOf)
    .reduce(joined, []);
}
