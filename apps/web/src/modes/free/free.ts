import type { GameRecord } from '@skiptable/engine';
import { newId } from '../../profile/storage.ts';
import { createAutosave } from '../autosave.ts';
import type { Mode, Services, Ticket } from '../mode.ts';

/** To play on from a game that came as a link or a file. */
export const sharedTicket = (record: GameRecord): Ticket => ({
  mode: 'free',
  save: { format: 1, id: newId(), shared: true, record },
});

/** An ordinary game at this device. */
export function freeMode(ticket: Extract<Ticket, { mode: 'free' }>, services: Services): Mode {
  const game = 'save' in ticket ? ticket.save.record.game : ticket.choice.game;
  const { id, link, shared } =
    'save' in ticket
      ? ticket.save
      : { id: newId(), link: ticket.link, shared: ticket.choice.position ? true : undefined };
  const label = { id, link, shared };
  const continued = services.profile
    .of(game)
    .saves.unfinished()
    .some((save) => save.id === id);
  const autosave = createAutosave(services, game, label, continued);

  return {
    aided: true,
    pauses: true,
    announced: true,
    countsAs: shared ? undefined : id,
    sit(table) {
      table.send(
        'save' in ticket ? { type: 'load', record: ticket.save.record } : { type: 'start', choice: ticket.choice },
      );
      return autosave.watch();
    },
    ticket: (record) => (record ? { mode: 'free', save: { format: 1, ...label, record } } : ticket),
    again: ({ seats, options, target }) => ({
      mode: 'free',
      choice: { game, seats, options: { ...options }, target },
      link,
    }),
    save: autosave.save,
  };
}
