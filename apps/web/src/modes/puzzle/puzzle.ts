import { signal } from '@preact/signals';
import type { Mode, Services, Ticket } from '../mode.ts';
import type { Solving } from './solving.ts';

const load = () => import('./solving.ts');

/** One puzzle, for as many tries as it takes. It is no match, so it is neither saved nor counted as one. */
export function puzzleMode(ticket: Extract<Ticket, { mode: 'puzzle' }>, services: Services): Mode {
  const solving = signal<Solving | null>(null);
  return {
    aided: false,
    // Quick play would find a chain or a run by itself.
    twoTaps: true,
    pauses: true,
    announced: true,
    solving,
    ticket: () => ticket,
    sit(table) {
      const left = new AbortController();
      services
        .fetchLate(load)
        .then(({ openPuzzle }) => openPuzzle(ticket, services, table, left.signal))
        .then((opened) => {
          solving.value = opened;
        }, services.notices.addFault);
      return () => left.abort();
    },
    think: async (_, stop) => (await solving.peek()?.defend(stop)) ?? [],
  };
}
