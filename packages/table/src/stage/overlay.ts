import type { Sprite } from '../art/sprite.ts';
import type { Effect } from '../drawing.ts';
import type { Stage } from './stage-type.ts';

/** Draws a picture with effects over it. They run in their own time, and nothing waits for them. */
export function createOverlay(stage: Stage) {
  const playing = new Map<Effect, readonly Sprite[]>();
  let picture: readonly Sprite[] = [];
  let life = new AbortController();

  function redraw() {
    // Of two sprites with one key, the later effect's is drawn.
    const over = new Map([...playing.values()].flat().map((sprite) => [sprite.key, sprite]));
    const ordered = [...over.values()].sort((a, b) => Number(a.foremost ?? 0) - Number(b.foremost ?? 0));
    stage.draw(over.size > 0 ? [...picture, ...ordered] : picture);
  }

  return {
    picture: () => picture,
    draw(next: readonly Sprite[]) {
      picture = next;
      redraw();
    },
    /** Plays an effect for `ms`, after a `delay`. */
    async play(effect: Effect, delay: number, ms: number) {
      function onFrame(t: number) {
        const own = (t * (delay + ms) - delay) / ms;
        if (own < 0) return;
        if (t < 1) playing.set(effect, effect.frame(own));
        else playing.delete(effect);
        redraw();
      }
      const { signal } = life;
      if (delay === 0) onFrame(0);
      await stage.run(delay + ms, onFrame, signal);
    },
    /** Ends every effect. */
    clear() {
      life.abort();
      life = new AbortController();
      if (playing.size === 0) return;
      playing.clear();
      redraw();
    },
  };
}
