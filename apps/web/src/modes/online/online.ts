import { signal } from '@preact/signals';
import type { Mode, Services, Ticket } from '../mode.ts';
import type { Presence } from './company.tsx';

/** Set by a portal's build, which leaves online play out altogether. */
declare const WITHOUT_ONLINE: boolean | undefined;

const load = typeof WITHOUT_ONLINE === 'undefined' ? () => import('./visit.ts') : null;

/** Only the game's own server marks the page so. */
export const onlineOffered = () => load !== null && document.querySelector('meta[name=skip-table-online]') !== null;

export type OnlineTicket = Extract<Ticket, { mode: 'online' }>;

/** A seat in a room. All the code behind it is fetched only when there is one. */
export function onlineMode(ticket: OnlineTicket, services: Services): Mode {
  const company = signal<Presence | null>(null);
  return {
    aided: false,
    get twoTaps() {
      // After a reload, the room that the player opened from home is in the address too.
      return ticket.byLink && !('room' in ticket && services.profile.tokens.wasOpenedHere(ticket.room));
    },
    pauses: false,
    kept: true,
    get announced() {
      return !company.value?.isOldNews;
    },
    company,
    sit(table) {
      const left = new AbortController();
      if (load) void services.fetchLate(load).then(({ visit }) => visit(ticket, table, services, company, left.signal));
      return () => left.abort();
    },
    ticket: () => (company.value ? { mode: 'online', room: company.value.room, byLink: ticket.byLink } : ticket),
    onward: (step) => company.value?.onward(step),
  };
}
