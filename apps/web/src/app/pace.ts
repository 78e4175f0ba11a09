import type { Pace } from '../table/director.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const TIME = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

export const paceOf = (speed: Speed): Pace => ({
  time: TIME[speed],
  calm: matchMedia('(prefers-reduced-motion: reduce)').matches,
});

/** Resolves after `ms`, or at once when the signal aborts. */
export const wait = (ms: number, signal: AbortSignal) =>
  new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      resolve();
    });
  });
