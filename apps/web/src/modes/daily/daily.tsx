import { appGame } from '../../games/registry.ts';
import { createAutosave } from '../autosave.ts';
import type { Mode, Services, Ticket } from '../mode.ts';
import { ShareResult } from './daily-dialog.tsx';
import { dailyTitle } from './daily-title.ts';

export const dailyId = (date: string) => `daily/${date}`;

/** One deal for each game and date, the same for everybody. It counts for that date, whenever it is finished. */
export function dailyMode(ticket: Extract<Ticket, { mode: 'daily' }>, services: Services): Mode {
  const { game, date } = ticket;
  const { saves, dailies } = services.profile.of(game);
  const id = dailyId(date);
  const autosave = createAutosave(services, game, { id, date }, true);

  return {
    aided: false,
    pauses: true,
    announced: true,
    kept: true,
    countsAs: id,
    sit(table) {
      const record = saves.unfinished().find((save) => save.date === date)?.record;
      const seats = [{ kind: 'human' }, { kind: 'hard' }] as const;
      const choice = { game, seats, options: appGame(game).daily, seed: `daily/${game}/${date}` };
      table.send(record ? { type: 'load', record, undo: false } : { type: 'start', choice, undo: false });
      return autosave.watch();
    },
    ticket: () => ticket,
    save: autosave.save,
    finished: ({ outcome }) => dailies.count(date, outcome),
    note: () => dailyTitle(services, date),
    onward: () => <ShareResult {...{ services, game, date }} />,
  };
}
