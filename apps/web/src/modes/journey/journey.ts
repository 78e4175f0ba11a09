import type { Mode, Services, Ticket } from '../mode.ts';

const load = () => import('./stage-mode.tsx');

/** A stage of a journey. The rest of the mode is fetched, and is in place before the deal. */
export function journeyMode(ticket: Extract<Ticket, { mode: 'journey' }>, services: Services): Mode {
  const mode: Mode = {
    aided: true,
    pauses: true,
    announced: true,
    kept: true,
    ticket: () => ticket,
    sit(table) {
      let left = false;
      let leave: (() => void) | undefined;
      void services.fetchLate(load).then(({ stageMode }) => {
        if (!left) leave = Object.assign(mode, stageMode(ticket, services)).sit(table);
      });
      return () => {
        left = true;
        leave?.();
      };
    },
  };
  return mode;
}
