import { signal } from '@preact/signals';
import type { GameRecord } from '@skiptable/engine';
import { asDealt } from '../../games/line-up.ts';
import { appGame } from '../../games/registry.ts';
import { newId } from '../../profile/storage.ts';
import { createAutosave } from '../autosave.ts';
import type { Mode, Services, Ticket } from '../mode.ts';
import { NextOpponent } from './next-opponent.tsx';

/** To play on from a game that came as a link or a file. */
export const sharedTicket = (record: GameRecord, byLink: boolean): Ticket => ({
  mode: 'free',
  save: { format: 1, id: newId(), shared: true, byLink, record },
});

/** An ordinary game at this device. */
export function freeMode(ticket: Extract<Ticket, { mode: 'free' }>, services: Services): Mode {
  const game = 'save' in ticket ? ticket.save.record.game : ticket.choice.game;
  const { id, link, shared, byLink } =
    'save' in ticket
      ? ticket.save
      : { id: newId(), link: ticket.link, byLink: ticket.byLink, shared: ticket.choice.position ? true : undefined };
  const label = { id, link, shared, byLink };
  const continued = services.profile
    .of(game)
    .saves.unfinished()
    .some((save) => save.id === id);
  const autosave = createAutosave(services, game, label, continued);
  const linked = link !== undefined || byLink === true;
  /** Whether its opponents are the player's own choice, and not a link's or a shared game's. */
  const chosen = !linked && !shared;
  const isJustRight = () => chosen && services.profile.of(game).setup.load()?.justRight === true;
  const beaten = signal<GameRecord | null>(null);

  return {
    aided: true,
    twoTaps: linked,
    pauses: true,
    announced: true,
    kept: true,
    countsAs: shared ? undefined : id,
    sit(table) {
      table.send(
        'save' in ticket ? { type: 'load', record: ticket.save.record } : { type: 'start', choice: ticket.choice },
      );
      return autosave.watch();
    },
    ticket: (record) => (record ? { mode: 'free', save: { format: 1, ...label, record } } : ticket),
    again({ seats, options, target, rounds }, finished) {
      const asked = 'choice' in ticket ? ticket.choice.options?.first : undefined;
      // A rematch moves the start on. A game that is given up is begun again as it was asked for.
      const first = finished ? ((rounds.at(-1)?.first ?? 0) + 1) % seats.length : (asked ?? options.first);
      const next = { seats, options: { ...options, first }, target };
      const dealt = asDealt(appGame(game), services.profile, { ...next, justRight: isJustRight() });
      return { mode: 'free', choice: { game, ...next, seats: dealt.seats }, link, byLink };
    },
    save: autosave.save,
    finished({ record, won }) {
      if (won && chosen && !isJustRight()) beaten.value = record;
    },
    onward: (step) =>
      step === 'rematch' && beaten.value ? <NextOpponent {...{ services }} record={beaten.value} /> : null,
  };
}
