import type { Size } from '../art/geometry.ts';
import type { Sprite } from '../art/sprite.ts';
import type { FullTheme } from '../theme/full-theme.ts';

/** Draws the picture that it is given, holds no game state, and sleeps when nothing moves. */
export interface Stage {
  /** Empties the stage and gives it a new size. Art is painted afresh, at `ratio` device pixels to one. */
  reset(size: Size, ratio: number, theme: FullTheme): void;
  draw(picture: readonly Sprite[]): void;
  /** Calls `onFrame` with the progress on each frame for `ms`, and last with 1, unless the signal aborts. */
  run(ms: number, onFrame: (t: number) => void, signal: AbortSignal): Promise<void>;
  destroy(): void;
}
