// How a device goes to an event's tables: a player's to each of their own, and a projector there and back.
import type { ClubEvent } from '@skiptable/online';
import type { App } from '../../app/app.ts';
import type { Route } from '../../app/routes.ts';
import { eventRouteIn } from '../../remote/event-route.ts';

/** How long a projector shows the result of the table that it is at. */
const RESULT_MS = 10_000;

/** The id of the room that is up. */
export const roomIn = (routes: readonly Route[]) => routes.flatMap((route) => ('room' in route ? route.room : []))[0];

/** Puts a table over its event, so that Back leads to the standings. A table that is up already plays on. */
export function openTable({ routes, reset }: App, event: string, room: string, screen?: true) {
  const up = routes.peek().find((route) => 'room' in route && route.room === room);
  reset(eventRouteIn(routes.peek(), event) ?? { name: 'event', event }, up ?? { name: 'room', room, screen });
}

/**
 * What a device does about a new table. Somebody who is with the event, or still `atLastTable`, goes there. So does
 * anybody else in a live event, unless that would end a game with other people.
 */
export function wayToTable(
  routes: readonly Route[],
  { id, league }: { id: string; league: boolean },
  atLastTable: boolean,
): 'go' | 'ask' | 'stay' {
  const own = eventRouteIn(routes, id);
  if (own || atLastTable) return own?.screen ? 'stay' : 'go';
  return league || routes.some(({ name }) => name === 'room') ? 'ask' : 'go';
}

/** Gives what to call at each change of an event. */
export function takingToTables(app: App) {
  const { t, profile, notices, routes } = app;
  const handled = new Set<string>();

  /** Nobody is at a projector to press Back. */
  function comeBack({ state: { id, tables } }: ClubEvent) {
    const [event, table] = [eventRouteIn(routes.peek(), id), routes.peek().at(-1)];
    if (!event || table?.name !== 'room' || !table.screen) return;
    const shown = tables.find(({ room }) => room === roomIn([table]));
    if (!shown) app.reset(event);
    else if (shown.ending) setTimeout(() => routes.peek().at(-1) === table && app.reset(event), RESULT_MS);
  }

  function offer(id: string, room: string) {
    function run() {
      notices.dismiss(notice);
      openTable(app, id, room);
    }
    const notice = {
      text: () => t('standings.seated'),
      temporary: true,
      action: { text: () => t('online.toTable'), run },
    };
    notices.add(notice);
  }

  return (event: ClubEvent) => {
    const { id, room } = event.state;
    comeBack(event);
    if (!room || handled.has(room)) return;
    handled.add(room);
    const { held, seen } = profile.seats.noteOn(room);
    if (!held) profile.seats.keepToken(room, event.token);
    const up = roomIn(routes.peek());
    if (up === room || seen !== undefined) return;
    const way = wayToTable(routes.peek(), event.state, profile.seats.tokenFor(up ?? '') === event.token);
    if (way === 'go') openTable(app, id, room);
    if (way === 'ask' && !held) offer(id, room);
  };
}
