import type { GameRecord } from '@skiptable/engine';
import type { App } from '../../app/app.ts';
import { newGame, type Route } from '../../app/routes.ts';
import type { Mode } from '../../app/session.ts';
import { applyJustRight } from '../../games/line-up.ts';
import { appGame } from '../../games/registry.ts';
import { createAutosave } from '../../play/autosave.ts';
import { countInStatistics, giveAwards, keepInHistory } from '../../play/results.ts';

/** An ordinary game at this device. */
export function freeMode(route: Route<'game'>, app: App) {
  const { label } = route;
  const { id, link, shared, byLink } = label;
  const { game } = 'record' in route ? route.record : route.choice;
  const { saves, setup } = app.profile.of(game);
  const continued = saves.unfinished().some((save) => save.id === id);
  const autosave = createAutosave(app, game, label, { wanted: continued });
  /** Whether its opponents are the player's own choice, and not a link's or a shared game's. */
  const chosen = link === undefined && !byLink && !shared;
  const isJustRight = () => chosen && setup.load()?.justRight === true;

  const mode: Mode = {
    pauses: true,
    tellsHost: true,
    start: (table) =>
      'record' in route
        ? autosave.start(table, route, undefined)
        : autosave.start(table, {}, { type: 'start', choice: route.choice }),
    place: (record) => ({
      route: record ? { name: 'game', label, ...autosave.carry(record) } : route,
      bookmark: { game, id },
    }),
    save: autosave.save,
    finished(finish) {
      keepInHistory(app, finish);
      if (shared) return;
      countInStatistics(app, finish, id);
      giveAwards(app, finish);
    },
  };

  return {
    ...mode,
    /** Whether the player picks each opponent, and so may be offered the next. */
    picksOpponents: () => chosen && !isJustRight(),
    /** The same table with a fresh deal. */
    again({ seats, options, target, rounds }: GameRecord, finished: boolean): Route<'game'> {
      const asked = 'choice' in route ? route.choice.options?.first : undefined;
      // A rematch moves the start on. A game that is given up is begun again as it was asked for.
      const first = finished ? ((rounds.at(-1)?.first ?? 0) + 1) % seats.length : (asked ?? options.first);
      const next = { seats, options: { ...options, first }, target };
      const dealt = applyJustRight(appGame(game), app.profile, { ...next, justRight: isJustRight() });
      return newGame({ game, ...next, seats: dealt.seats }, { link, byLink });
    },
  };
}

export type FreeMode = ReturnType<typeof freeMode>;
