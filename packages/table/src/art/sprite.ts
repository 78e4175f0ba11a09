import type { FullTheme } from '../theme/full-theme.ts';
import type { Point, Size } from './geometry.ts';

export type Pen = CanvasRenderingContext2D & { readonly theme: FullTheme };

/** A drawing, painted about its centre. The same key and size mean the same drawing, within one theme. */
export interface Art extends Size {
  readonly key: string;
  /** How far it paints beyond its size. By default, as far as a glow needs. */
  readonly bleed?: number;
  paint(pen: Pen): void;
}

/** Art in a place. A picture is a list of sprites, back to front. */
export interface Sprite extends Point {
  /** Says which sprites of two pictures are the same thing. */
  readonly key: string;
  readonly art: Art;
  readonly scale?: number;
  /** Narrows it further, as when a card turns over. */
  readonly squeeze?: number;
  readonly angle?: number;
  readonly alpha?: number;
  /** In an effect, it lies in front of later effects too. */
  readonly foremost?: boolean;
  /** Picked up by the player. */
  readonly held?: boolean;
}

export const mix = (a: number, b: number, t: number) => a + (b - a) * t;
export const smooth = (t: number) => (t < 0.5 ? 2 * t * t : 1 - 2 * (1 - t) ** 2);
export const settle = (t: number) => 1 - (1 - t) ** 3;
/** Goes a little past 1, and comes back. */
export const overshoot = (t: number) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
/** Rises from 0 to 1 and falls back, like a thrown thing. */
export const arch = (t: number) => 4 * t * (1 - t);
/** Progress through the part of a clip that runs from `start` to `end`. */
export const during = (t: number, start: number, end: number) => Math.max(0, Math.min(1, (t - start) / (end - start)));

const width = ({ art, scale = 1 }: Sprite) => art.w * scale;

/** A sprite part of the way from one place and size to another. */
export function between(from: Sprite, to: Sprite, t: number, art = to.art): Sprite {
  return {
    ...to,
    art,
    x: mix(from.x, to.x, t),
    y: mix(from.y, to.y, t),
    scale: mix(width(from), width(to), t) / art.w,
    angle: mix(from.angle ?? 0, to.angle ?? 0, t),
    alpha: mix(from.alpha ?? 1, to.alpha ?? 1, t),
  };
}

export const faded = (sprite: Sprite, t: number): Sprite => ({ ...sprite, alpha: (sprite.alpha ?? 1) * t });

const isStill = (a: Sprite, b: Sprite) =>
  a.x === b.x && a.y === b.y && width(a) === width(b) && a.angle === b.angle && a.alpha === b.alpha;

/** A sprite that stays as it is, or what it is part of the way. */
type Blended = Sprite | ((t: number) => Sprite);

/** The pictures on the way from one to another: what is in both glides, and the rest fades in or out. */
export function blend(from: readonly Sprite[], to: readonly Sprite[]): (t: number) => readonly Sprite[] {
  const earlier = new Map(from.map((sprite) => [sprite.key, sprite]));
  const staying = new Set(to.map(({ key }) => key));
  // Each leaver keeps its place in the order: just in front of the last sprite that stays.
  const leavers = new Map<string | null, Blended[]>();
  let behind: string | null = null;
  for (const sprite of from) {
    if (staying.has(sprite.key)) behind = sprite.key;
    else leavers.set(behind, [...(leavers.get(behind) ?? []), (t) => faded(sprite, 1 - t)]);
  }
  function arriving(sprite: Sprite): Blended {
    const start = earlier.get(sprite.key);
    if (!start) return (t) => faded(sprite, t);
    return isStill(start, sprite) ? sprite : (t) => between(start, sprite, t);
  }
  const all = [
    ...(leavers.get(null) ?? []),
    ...to.flatMap((sprite) => [arriving(sprite), ...(leavers.get(sprite.key) ?? [])]),
  ];
  return (t) => (t >= 1 ? to : all.map((sprite) => (typeof sprite === 'function' ? sprite(t) : sprite)));
}

export const without = (picture: readonly Sprite[], ...keys: string[]) =>
  picture.filter(({ key }) => !keys.includes(key));

export function find(picture: readonly Sprite[], key: string): Sprite {
  const sprite = picture.find((candidate) => candidate.key === key);
  if (!sprite) throw new Error(`The picture has no ${key}`);
  return sprite;
}

/** A repeatable number from -1 to 1, for making piles and showers look natural. */
export const jitter = (n: number) => (Math.sin(n * 78.233 + 1) * 4375.85) % 1;
