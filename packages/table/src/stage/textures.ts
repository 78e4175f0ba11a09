import type { Game } from 'phaser';
import { boundsOf, type Placed } from './damage.ts';

/** Phaser's filter that does not smooth. */
const NEAREST = 1;

/** A texture as it is placed, turned and scaled once and for all, on a canvas with the same centre. */
export function flatten(texture: HTMLCanvasElement, placed: Placed): HTMLCanvasElement {
  const { w, h } = boundsOf(placed);
  const canvas = Object.assign(document.createElement('canvas'), { width: w, height: h });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  pen?.translate(w / 2, h / 2);
  pen?.rotate(placed.angle);
  pen?.scale(placed.scaleX, placed.scaleY);
  pen?.drawImage(texture, -placed.w / 2, -placed.h / 2);
  return canvas;
}

/** Phaser's textures, each a canvas. With no GPU each has a second frame, `rough`, that is drawn without smoothing. */
export function createTextures({ textures }: Game, onGpu: boolean) {
  const canvases = new Map<string, HTMLCanvasElement>();

  function remove(key: string) {
    if (canvases.delete(key)) textures.remove(key);
  }

  return {
    get: (key: string) => canvases.get(key),
    add(key: string, canvas: HTMLCanvasElement) {
      const { width, height } = canvas;
      // Not `addCanvas`, which reads every pixel back. Smoothing is a matter of the source, so there are two.
      const texture = textures.create(key, onGpu ? [canvas] : [canvas, canvas], width, height);
      texture?.add('__BASE', 0, 0, 0, width, height);
      if (!onGpu) texture?.add('rough', 1, 0, 0, width, height)?.source.setFilter(NEAREST);
      canvases.set(key, canvas);
      return canvas;
    },
    remove,
    clear() {
      for (const key of canvases.keys()) remove(key);
    },
  };
}
