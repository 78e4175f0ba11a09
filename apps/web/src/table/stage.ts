import type Phaser from 'phaser';
import { AUTO, CANVAS, Game } from 'phaser';
import type { Size } from './geometry.ts';
import { renderArt } from './render-art.ts';
import { hasFastWebGL } from './renderer.ts';
import type { Art, Sprite } from './sprite.ts';

/** The Phaser scene. It draws the picture that it is given, holds no game state, and sleeps when nothing moves. */
export class Stage {
  readonly #scene: Phaser.Scene;
  readonly #images = new Map<string, Phaser.GameObjects.Image>();
  readonly #textures = new Set<string>();
  #ratio = 1;
  #tweens = 0;
  #idleFrames = 0;

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
    scene.game.events.on('postrender', () => {
      if (this.#tweens === 0 && ++this.#idleFrames > 2) scene.game.loop.sleep();
    });
    scene.game.renderer.on('restorewebgl', () => this.#wake());
    this.canvas.addEventListener('contextrestored', () => this.#wake());
  }

  get canvas() {
    return this.#scene.game.canvas;
  }

  #wake() {
    this.#idleFrames = 0;
    this.#scene.game.loop.wake();
  }

  /** Empties the stage and gives it a new size. Art is painted afresh, at `ratio` device pixels to one. */
  reset({ w, h }: Size, ratio: number) {
    for (const image of this.#images.values()) image.destroy();
    for (const key of this.#textures) this.#scene.textures.remove(key);
    this.#images.clear();
    this.#textures.clear();
    this.#ratio = ratio;
    this.#scene.scale.resize(Math.max(1, Math.round(w * ratio)), Math.max(1, Math.round(h * ratio)));
  }

  #texture(art: Art): string {
    const key = `${art.key} ${art.w} ${art.h}`;
    if (!this.#textures.has(key)) {
      this.#textures.add(key);
      // Not `addCanvas`, which reads every pixel back.
      const canvas = renderArt(art, this.#ratio);
      this.#scene.textures
        .create(key, canvas, canvas.width, canvas.height)
        ?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    }
    return key;
  }

  draw(picture: readonly Sprite[]) {
    const gone = new Map(this.#images);
    picture.forEach(({ key, art, x, y, scale = 1, squeeze = 1, angle = 0, alpha = 1 }, depth) => {
      const texture = this.#texture(art);
      const image = this.#images.get(key) ?? this.#scene.add.image(0, 0, texture);
      this.#images.set(key, image);
      gone.delete(key);
      if (image.texture.key !== texture) image.setTexture(texture);
      if (image.depth !== depth) image.setDepth(depth);
      image.setPosition(Math.round(x * this.#ratio), Math.round(y * this.#ratio));
      image
        .setScale(scale * squeeze, scale)
        .setRotation(angle)
        .setAlpha(alpha);
    });
    for (const [key, image] of gone) {
      image.destroy();
      this.#images.delete(key);
    }
    this.#wake();
  }

  /** Calls `onFrame` with the progress from 0 to 1 on each frame for `ms`, or until the signal aborts. */
  run(ms: number, onFrame: (t: number) => void, signal: AbortSignal): Promise<void> {
    const { tweens } = this.#scene;
    return new Promise((resolve) => {
      if (signal.aborted) return resolve();
      const end = () => {
        signal.removeEventListener('abort', end);
        tween.stop();
        this.#tweens--;
        resolve();
      };
      this.#wake();
      // Uses up the time spent asleep, which the first frame would otherwise skip over.
      if (this.#tweens++ === 0) tweens.getDelta(true);
      const tween = tweens.addCounter({ duration: ms, onUpdate: ({ progress }) => onFrame(progress), onComplete: end });
      signal.addEventListener('abort', end);
    });
  }
}

/** Phaser loads its stock textures from `data:` URLs, which a strict Content-Security-Policy refuses. */
function paintStockTextures({ textures }: Phaser.Game) {
  textures.addBase64 = (key) => {
    const texture = textures.createCanvas(key, 4, 4);
    if (texture && key === '__WHITE') {
      texture.context.fillStyle = '#fff';
      texture.context.fillRect(0, 0, 4, 4);
      texture.refresh();
    }
    queueMicrotask(() => textures.emit('onload', key, texture));
    return textures;
  };
}

export function createStage(): Promise<Stage> {
  return new Promise((resolve) => {
    new Game({
      type: hasFastWebGL() ? AUTO : CANVAS,
      parent: null,
      width: 1,
      height: 1,
      transparent: true,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      // The buttons over the canvas take all input.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { expandParent: false },
      render: { antialiasGL: false },
      callbacks: { preBoot: paintStockTextures },
      scene: {
        create(this: Phaser.Scene) {
          resolve(new Stage(this));
        },
      },
    });
  });
}
