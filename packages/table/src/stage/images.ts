import type { GameObjects, Scene } from 'phaser';
import { overlap, type Rect, type Size } from '../art/geometry.ts';
import { renderArt } from '../art/render-art.ts';
import type { Art, Sprite } from '../art/sprite.ts';
import { type Theme, themeOf } from '../art/theme.ts';
import { boundsOf, damage, isSame, type Placed, type Placing } from './damage.ts';

/**
 * Turns a picture into Phaser's images, once a frame. A 2D canvas, whose `pen` is given, keeps its pixels between
 * frames, and so is drawn again only where they change.
 */
export function createImages({ game, add }: Scene, pen: CanvasRenderingContext2D | null) {
  const images = new Map<string, { image: GameObjects.Image; bounds: Rect }>();
  const textures = new Map<string, Size>();
  let look: { ratio: number; theme: Theme } = { ratio: 1, theme: themeOf() };
  let picture: readonly Sprite[] = [];
  let prepared: readonly Sprite[] | undefined;
  let shown: Placing = new Map();
  /** Most sprites of a clip are the same objects from frame to frame. */
  let placings = new WeakMap<Sprite, Placed>();

  function paint(key: string, art: Art): Size {
    const canvas = renderArt(art, look.ratio, look.theme, pen !== null);
    const size = { w: canvas.width, h: canvas.height };
    // Not `addCanvas`, which reads every pixel back.
    game.textures.create(key, canvas, size.w, size.h)?.add('__BASE', 0, 0, 0, size.w, size.h);
    textures.set(key, size);
    return size;
  }

  function place(sprite: Sprite): Placed {
    const { art, x, y, scale = 1, squeeze = 1, angle = 0, alpha = 1 } = sprite;
    const texture = `${art.key} ${art.w} ${art.h}`;
    const { w, h } = textures.get(texture) ?? paint(texture, art);
    const left = Math.round(x * look.ratio);
    const top = Math.round(y * look.ratio);
    const placed = { texture, w, h, x: left, y: top, scaleX: scale * squeeze, scaleY: scale, angle, alpha };
    placings.set(sprite, placed);
    return placed;
  }

  function update(key: string, placed: Placed) {
    const known = images.get(key);
    if (known && isSame(shown.get(key), placed)) return known;
    const { texture, x, y, scaleX, scaleY, angle, alpha } = placed;
    const image = known?.image ?? add.image(0, 0, texture);
    if (image.texture.key !== texture) image.setTexture(texture);
    image.setPosition(x, y).setScale(scaleX, scaleY).setRotation(angle).setAlpha(alpha);
    const updated = { image, bounds: boundsOf(placed) };
    images.set(key, updated);
    return updated;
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
    for (const key of textures.keys()) game.textures.remove(key);
    images.clear();
    textures.clear();
    [prepared, shown, placings] = [undefined, new Map(), new WeakMap()];
  }

  return {
    forget,
    reset(ratio: number, theme: Theme) {
      forget();
      [look, picture] = [{ ratio, theme }, []];
    },
    set(next: readonly Sprite[]) {
      picture = next;
    },
    /** Call just before Phaser renders. */
    prepare() {
      if (picture === prepared) {
        if (pen) for (const { image } of images.values()) image.setVisible(false);
        return;
      }
      prepared = picture;
      const next = new Map<string, Placed>();
      for (const sprite of picture) next.set(sprite.key, placings.get(sprite) ?? place(sprite));
      const areas = pen && confine(pen, next);
      let depth = 0;
      next.forEach((placed, key) => {
        const { image, bounds } = update(key, placed);
        if (image.depth !== ++depth) image.setDepth(depth);
        image.setVisible(areas?.some((area) => overlap(area, bounds)) ?? true);
      });
      images.forEach(({ image }, key) => {
        if (next.has(key)) return;
        image.destroy();
        images.delete(key);
      });
      shown = next;
    },
  };
}
