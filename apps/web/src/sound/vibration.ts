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

/** The pattern for `navigator.vibrate` that goes with a cue in an animation of `ms`: only for the player's own moments. */
export const vibrationOf = (cue: Cue, ms: number) => (cue.own ? pulsesOf(cue, ms).map(Math.round) : []);
