import type { GameRecord } from '@skiptable/engine';
import type { App } from '../../app/app.ts';
import { newGame, type Route } from '../../app/routes.ts';
import type { Mode } from '../../app/session.ts';
import { applyJustRight } from '../../games/line-up.ts';
import { appGame } from '../../games/registry.ts';
import { createAutosave } from '../../play/autosave.ts';
import { familyAt } from '../../profile/family.ts';
import type { Label, Save } from '../../profile/saves.ts';
import { textOf } from '../../profile/store/joins.ts';

/** A new deal learns which of the device's players sit at it. A friend's game that is already kept is not kept twice. */
function labelOf(route: Route<'game'>, { profile, t }: App): Label {
  const { label } = route;
  if ('choice' in route)
    return label.shared ? label : { ...label, players: label.players ?? familyAt(route.choice.seats, profile, t) };
  const { saves } = profile.of(route.record.game);
  if (!label.shared || saves.versionsOf(label).length > 0) return label;
  const isSame = (save: Save) =>
    save.label.shared && save.label.practice === label.practice && textOf(save.record) === textOf(route.record);
  return saves.unfinished().find(isSame)?.label ?? label;
}

/** An ordinary game at this device. */
export function freeMode(route: Route<'game'>, app: App) {
  const label = labelOf(route, app);
  const { id, link, shared, byLink } = label;
  const { game } = 'record' in route ? route.record : route.choice;
  const { setup } = app.profile.of(game);
  const autosave = createAutosave(app, game, label);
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
    finished: autosave.finish,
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
      return newGame({ game, ...next, seats: dealt.seats }, { link, byLink, players: label.players });
    },
  };
}

export type FreeMode = ReturnType<typeof freeMode>;
