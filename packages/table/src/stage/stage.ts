import { CANVAS, Game, type Scene, WEBGL } from 'phaser';
import { createImages } from './images.ts';
import { hasFastWebGL, releaseWebGL } from './renderer.ts';
import type { Stage } from './stage-type.ts';

/** A longer wait for a frame, as in a hidden tab or while a new table is painted, does not count, so no motion goes unseen. */
const LONGEST_FRAME_MS = 100;

function stageOf(scene: Scene, pen: CanvasRenderingContext2D | null): Stage {
  const { game } = scene;
  const images = createImages(scene, pen);
  let [running, idleFrames] = [0, 0];

  function wake() {
    idleFrames = 0;
    game.loop.wake();
  }

  game.events.on('prerender', () => images.prepare(running > 0));
  game.events.on('postrender', () => {
    if (running === 0 && ++idleFrames > 2) game.loop.sleep();
  });
  game.renderer.on('restorewebgl', wake);
  game.canvas.addEventListener('contextrestored', () => {
    images.forget();
    wake();
  });

  return {
    reset({ w, h }, ratio, theme) {
      images.reset(ratio, theme);
      game.scale.resize(Math.max(1, Math.round(w * ratio)), Math.max(1, Math.round(h * ratio)));
    },
    draw(picture) {
      images.set(picture);
      wake();
    },
    // Not a tween, which tells the progress of the frame before, and so never the end.
    run: (ms, onFrame, signal) =>
      new Promise((resolve, reject) => {
        if (signal.aborted) return resolve();
        let [elapsed, then] = [0, performance.now()];
        function end() {
          signal.removeEventListener('abort', end);
          game.events.off('step', step);
          running--;
          resolve();
        }
        function step() {
          const now = performance.now();
          [elapsed, then] = [elapsed + Math.min(now - then, LONGEST_FRAME_MS), now];
          try {
            onFrame(elapsed < ms ? elapsed / ms : 1);
          } catch (error) {
            reject(error);
            elapsed = ms;
          }
          if (elapsed >= ms) end();
        }
        running++;
        wake();
        game.events.on('step', step);
        signal.addEventListener('abort', end);
      }),
    destroy() {
      game.destroy(false);
      // Phaser ends a game at its next step. Waking takes one at once, in a hidden tab too.
      game.loop.sleep();
      game.loop.wake();
    },
  };
}

/** Phaser loads its stock textures from `data:` URLs, which a strict Content-Security-Policy refuses. */
function paintStockTextures({ textures }: Game) {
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

/**
 * Lets the browser paint and take input between two long jobs, such as starting Phaser and building the table. A timer
 * would be held back in a hidden tab.
 */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Starts Phaser on a canvas of the table's own: those in Phaser's pool are shared by every game on the page. */
export async function createStage(canvas: HTMLCanvasElement): Promise<Stage> {
  const onGpu = hasFastWebGL();
  const scene = await new Promise<Scene>((resolve) => {
    new Game({
      type: onGpu ? WEBGL : CANVAS,
      canvas,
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
      render: { antialiasGL: false, clearBeforeRender: onGpu },
      callbacks: { preBoot: paintStockTextures },
      scene: {
        create(this: Scene) {
          resolve(this);
        },
      },
    });
  });
  await nextTask();
  const stage = stageOf(scene, onGpu ? null : canvas.getContext('2d'));
  return {
    ...stage,
    destroy() {
      stage.destroy();
      // A page may have only a few contexts, and the browser would wait for the garbage collector.
      if (onGpu) releaseWebGL(canvas.getContext('webgl'));
    },
  };
}
