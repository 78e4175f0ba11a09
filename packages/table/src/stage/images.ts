import type { GameObjects, Scene } from 'phaser';
import { overlap, type Rect } from '../art/geometry.ts';
import { renderArt } from '../art/render-art.ts';
import type { Sprite } from '../art/sprite.ts';
import { type FullTheme, fullTheme } from '../theme/full-theme.ts';
import { boundsOf, damage, isPlain, isSame, type Placed, type Placing, roughIfMoved } from './damage.ts';
import { createTextures, flatten } from './textures.ts';

/** From this many device pixels to one, the eye does not miss the smoothing of what moves. */
const FINE_PIXELS = 2;

const flatKey = (key: string) => `flat ${key}`;

/**
 * Turns a picture into Phaser's images, once a frame. A 2D canvas, whose `pen` is given, keeps its pixels between
 * frames, and so is drawn again only where they change. There a turned or scaled image takes up to twenty times as long
 * as a plain one: it is drawn rough while it moves, and from a flattened copy while it lies still.
 */
export function createImages({ game, add }: Scene, pen: CanvasRenderingContext2D | null) {
  const images = new Map<string, { image: GameObjects.Image; bounds: Rect }>();
  const textures = createTextures(game, pen === null);
  let look: { ratio: number; theme: FullTheme } = { ratio: 1, theme: fullTheme() };
  let picture: readonly Sprite[] = [];
  let prepared: readonly Sprite[] | undefined;
  let shown: Placing = new Map();
  let hasRough = false;
  /** Most sprites of a clip are the same objects from frame to frame. */
  let placings = new WeakMap<Sprite, Placed>();

  function place(sprite: Sprite): Placed {
    const { art, x, y, scale = 1, squeeze = 1, angle = 0, alpha = 1 } = sprite;
    const texture = `${art.key} ${art.w} ${art.h}`;
    const { width: w, height: h } =
      textures.get(texture) ?? textures.add(texture, renderArt(art, look.ratio, look.theme, pen !== null));
    const left = Math.round(x * look.ratio);
    const top = Math.round(y * look.ratio);
    const placed = { texture, w, h, x: left, y: top, scaleX: scale * squeeze, scaleY: scale, angle, alpha };
    placings.set(sprite, placed);
    return placed;
  }

  function update(key: string, placed: Placed) {
    const { texture, x, y, scaleX, scaleY, angle, alpha, rough } = placed;
    const frame = rough ? 'rough' : '__BASE';
    const image = images.get(key)?.image ?? add.image(0, 0, texture, frame);
    if (image.texture.key !== texture || image.frame.name !== frame) {
      image.setTexture(texture, frame);
      textures.remove(flatKey(key));
    }
    image.setPosition(x, y).setScale(scaleX, scaleY).setRotation(angle).setAlpha(alpha);
    const updated = { image, bounds: boundsOf(placed) };
    images.set(key, updated);
    return updated;
  }

  function layFlat(key: string, image: GameObjects.Image, placed: Placed) {
    const texture = image.texture.key === placed.texture && textures.get(placed.texture);
    if (!texture) return;
    textures.add(flatKey(key), flatten(texture, placed));
    image.setTexture(flatKey(key), '__BASE').setScale(1, 1).setRotation(0);
  }

  /** Clears what has changed, and confines the frame to that. Phaser restores the context after each frame. */
  function confine(context: CanvasRenderingContext2D, next: Placing) {
    const areas = damage(shown, next);
    context.beginPath();
    for (const { x, y, w, h } of areas) {
      context.clearRect(x, y, w, h);
      context.rect(x, y, w, h);
    }
    context.clip();
    return areas;
  }

  /** Drops all that was drawn, as when the canvas has lost its pixels. */
  function forget() {
    for (const { image } of images.values()) image.destroy();
    images.clear();
    textures.clear();
    [prepared, shown, placings] = [undefined, new Map(), new WeakMap()];
  }

  return {
    forget,
    reset(ratio: number, theme: FullTheme) {
      forget();
      [look, picture] = [{ ratio, theme }, []];
    },
    set(next: readonly Sprite[]) {
      picture = next;
    },
    /** Call just before Phaser renders, and say whether an animation is running. */
    prepare(animating: boolean) {
      if (picture === prepared && !hasRough) {
        if (pen) for (const { image } of images.values()) image.setVisible(false);
        return;
      }
      [prepared, hasRough] = [picture, false];
      const hasty = animating && pen !== null && devicePixelRatio >= FINE_PIXELS;
      const next = new Map<string, Placed>();
      for (const sprite of picture) {
        const placed = placings.get(sprite) ?? place(sprite);
        next.set(sprite.key, hasty ? roughIfMoved(shown.get(sprite.key), placed) : placed);
      }
      const areas = pen && confine(pen, next);
      let depth = 0;
      next.forEach((placed, key) => {
        const still = isSame(shown.get(key), placed) ? images.get(key) : undefined;
        const { image, bounds } = still ?? update(key, placed);
        const visible = areas?.some((area) => overlap(area, bounds)) ?? true;
        if (pen && still && visible && !isPlain(placed)) layFlat(key, image, placed);
        if (placed.rough) hasRough = true;
        if (image.depth !== ++depth) image.setDepth(depth);
        image.setVisible(visible);
      });
      images.forEach(({ image }, key) => {
        if (next.has(key)) return;
        image.destroy();
        images.delete(key);
        textures.remove(flatKey(key));
      });
      shown = next;
    },
  };
}
