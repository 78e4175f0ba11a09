import { computed, effect, signal } from '@preact/signals';
import { useLate } from '../../kit/use-late.ts';
import type { Mode, Services, Ticket } from '../mode.ts';
import type { Presence } from './company.tsx';

/** Set by a portal's build, which leaves online play out altogether. */
declare const WITHOUT_ONLINE: boolean | undefined;

const load = typeof WITHOUT_ONLINE === 'undefined' ? () => import('./late.ts') : () => new Promise<never>(() => {});

/** Only the game's own server marks the page so. */
export const onlineOffered = () =>
  typeof WITHOUT_ONLINE === 'undefined' && document.querySelector('meta[name=skip-table-online]') !== null;

/** The parts of online play that lie on the home screen. It is `null` until they have come, and where there is none. */
export const useOnline = (wanted = true) => useLate(load, wanted && onlineOffered());

/** From when the player has a seat anywhere, keeps an eye on all of them. */
export function followTables(services: Services) {
  if (!onlineOffered()) return;
  const hasSeats = computed(() => services.profile.tokens.seats().length > 0);
  let started = false;
  effect(() => {
    if (!hasSeats.value || started) return;
    started = true;
    void services.fetchLate(load).then(({ keepLookout }) => keepLookout(services));
  });
}

export type OnlineTicket = Extract<Ticket, { mode: 'online' }>;

/** A seat in a room. All the code behind it is fetched only when there is one. */
export function onlineMode(ticket: OnlineTicket, services: Services): Mode {
  const company = signal<Presence | null>(null);
  return {
    aided: false,
    get twoTaps() {
      // After a reload, the room that the player came to from home is in the address too.
      return ticket.byLink && !('room' in ticket && services.profile.tokens.wasOpenedHere(ticket.room));
    },
    pauses: false,
    get kept() {
      return company.value?.isOwnMatch === true;
    },
    get announced() {
      return !company.value?.isOldNews;
    },
    company,
    sit(table) {
      const left = new AbortController();
      void services.fetchLate(load).then(({ visit }) => visit(ticket, table, services, company, left.signal));
      return () => left.abort();
    },
    ticket: () => (company.value ? { mode: 'online', room: company.value.room, byLink: ticket.byLink } : ticket),
    note: () => company.value?.note,
    earned: () => company.value?.score(),
    onward: (step) => company.value?.onward(step),
    exit: () => company.value?.exit(),
  };
}
