import type { Pace } from '../table/director.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const TIME = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

let reducedMotion: MediaQueryList | undefined;

export function paceOf(speed: Speed): Pace {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return { time: TIME[speed], calm: reducedMotion.matches };
}

/** Resolves after `ms`, or at once when the signal aborts. */
export const wait = (ms: number, signal: AbortSignal) =>
  new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      resolve();
    });
  });
