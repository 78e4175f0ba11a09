import type { Cue } from './voices.ts';

/** Milliseconds on, off, on and so on. A plain move has none. */
function pulsesOf({ name, step = 0 }: Cue, ms: number): number[] {
  const growing = Math.min(30, 6 + step * 5);
  switch (name) {
    case 'hop':
      return step > 0 ? [0, ms * 0.72, growing] : [];
    case 'stock':
      return [0, ms * 0.85, growing + 4];
    case 'set':
    case 'flourish':
      return [10, 60, 15, 60, 25];
    case 'pile':
      return [8, ms * 0.25, 12, ms * 0.25, 30];
    case 'finale':
      return [10, ms * 0.22, 20, ms * 0.22, 50];
    default:
      return [];
  }
}

export const canVibrate = () => 'vibrate' in navigator;

/** Until the player has `chosen`, the system's wish for less motion decides. */
export const wantsVibration = (chosen: boolean | undefined) =>
  chosen ?? !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Goes with a cue in an animation of `ms`, until the signal aborts: only for the player's own moments. */
export function vibrate(cue: Cue, ms: number, signal?: AbortSignal) {
  const pattern = cue.own && canVibrate() ? pulsesOf(cue, ms).map(Math.round) : [];
  if (pattern.length === 0) return;
  navigator.vibrate(pattern);
  signal?.addEventListener('abort', () => navigator.vibrate(0), { once: true });
}
