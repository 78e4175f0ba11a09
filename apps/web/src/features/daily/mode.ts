import type { App } from '../../app/app.ts';
import type { Route } from '../../app/routes.ts';
import type { Mode } from '../../app/session.ts';
import { appGame } from '../../games/registry.ts';
import { createAutosave } from '../../play/autosave.ts';
import { countInStatistics, giveAwards, keepInHistory } from '../../play/results.ts';

/** One deal for each game and date, the same for everybody. It counts for that date, whenever it is finished. */
export function dailyMode(route: Route<'daily'>, app: App): Mode & Route<'daily'> {
  const { game, date } = route;
  const id = `daily/${date}`;
  const autosave = createAutosave(app, game, { id, date });

  return {
    ...route,
    pauses: true,
    tellsHost: true,
    start(table) {
      const seats = [{ kind: 'human' }, { kind: 'hard' }] as const;
      const choice = { game, seats, options: appGame(game).shortGame, seed: `daily/${game}/${date}` };
      return autosave.start(table, route, { type: 'start', choice, undo: false }, false);
    },
    place: (record) => ({ route: { ...route, ...(record && autosave.carry(record)) }, bookmark: { game, id } }),
    save: autosave.save,
    finished(finish) {
      countInStatistics(app, finish, id);
      app.profile.of(game).dailies.count(date, finish.outcome);
      keepInHistory(app, finish);
      giveAwards(app, finish);
    },
  };
}
