import type { App } from '../../app/app.ts';
import type { Route } from '../../app/routes.ts';
import type { Mode } from '../../app/session.ts';
import { appGame } from '../../games/registry.ts';
import { createAutosave } from '../../play/autosave.ts';
import { isDeal } from '../../profile/daily-deals.ts';
import { dailyId, retryId } from '../../profile/ids.ts';
import { dailySeats } from './opponents.ts';

function idOn(route: Route<'daily'>, { profile }: App): string {
  const { game, date, gentle, record } = route;
  const { saves, dailies } = profile.of(game);
  const id = dailyId(date, gentle);
  if (record || dailies.resultOf(route)) return id;
  // One that was deleted stays so, and the day can still be played.
  const fresh = saves.isOver({ id }) ? retryId(id) : id;
  return saves.all().find(({ label }) => isDeal(label, route))?.label.id ?? fresh;
}

/** One deal for each game and date, the same for everybody. It counts for that date, whenever it is finished. */
export function dailyMode(route: Route<'daily'>, app: App): Mode & Route<'daily'> {
  const { game, date } = route;
  const id = route.id ?? idOn(route, app);
  const autosave = createAutosave(app, game, { id, date });

  return {
    ...route,
    pauses: true,
    tellsHost: true,
    start(table) {
      const seats = dailySeats(route.gentle);
      const choice = { game, seats, options: appGame(game).shortGame, seed: `daily/${game}/${date}` };
      return autosave.start(table, route, { type: 'start', choice, undo: false }, false);
    },
    place: (record) => ({ route: { ...route, id, ...(record && autosave.carry(record)) }, bookmark: { game, id } }),
    save: autosave.save,
    finished: autosave.finish,
  };
}
