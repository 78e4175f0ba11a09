import type { Player } from './search.ts';

/** One game's bot: in a worker, or for the page. Each game has its own, so that neither waits for the other's. */
export interface Thinker {
  start(): Worker;
  load(): Promise<{ readonly player: Player }>;
}

export const THINKERS: Readonly<Record<string, Thinker>> = {
  skippity: {
    start: () => new Worker(new URL('./skippity/worker.ts', import.meta.url), { type: 'module' }),
    load: () => import('./skippity/search.ts'),
  },
  'skip-bo': {
    start: () => new Worker(new URL('./skip-bo/worker.ts', import.meta.url), { type: 'module' }),
    load: () => import('./skip-bo/search.ts'),
  },
};
