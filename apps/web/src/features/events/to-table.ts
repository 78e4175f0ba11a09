// How a player's device goes to each of their tables.
import type { ClubEvent } from '@skiptable/online';
import type { App } from '../../app/app.ts';
import type { Route } from '../../app/routes.ts';

/** Puts a table over its event, so that Back leads to the standings. A table that is up already plays on. */
export function openTable({ routes, reset }: App, event: string, room: string, screen?: true) {
  const isUp = (route: Route) => route.name === 'room' && 'room' in route && route.room === room;
  const shown = routes.peek().find((route) => route.name === 'event' && route.event === event);
  reset(shown ?? { name: 'event', event }, routes.peek().find(isUp) ?? { name: 'room', room, screen });
}

/**
 * What a device does about a new table. Somebody who is with the event goes there. So does anybody else in a live
 * event, unless that would end a game with other people. A league's table waits in the list at home.
 */
export function wayToTable(routes: readonly Route[], event: string, league: boolean): 'go' | 'ask' | 'stay' {
  const own = routes.find((route) => route.name === 'event' && route.event === event);
  if (own) return own.name === 'event' && own.screen ? 'stay' : 'go';
  return league || routes.some(({ name }) => name === 'room') ? 'ask' : 'go';
}

/** Gives what to call at each change of an event. */
export function takingToTables(app: App) {
  const { t, profile, notices, routes } = app;
  const handled = new Set<string>();
  const rounds = new Map<string, string>();

  /** A screen that shows one table comes back when the event has moved on from that round. */
  function comeBack({ state: { id, round, finished } }: ClubEvent) {
    const [before, now] = [rounds.get(id), `${round} ${finished}`];
    rounds.set(id, now);
    const [event, table] = routes.peek();
    const isShowing = event?.name === 'event' && event.event === id && table?.name === 'room' && table.screen;
    if (isShowing && before !== undefined && before !== now) app.reset(event);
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
    const { id, room, league } = event.state;
    comeBack(event);
    if (!room || handled.has(room)) return;
    handled.add(room);
    const { held, seen } = profile.seats.noteOn(room);
    if (!held) profile.seats.keepToken(room, event.token);
    const isThere = routes.peek().some((route) => 'room' in route && route.room === room);
    const way = isThere || seen !== undefined ? 'stay' : wayToTable(routes.peek(), id, league);
    if (way === 'go') openTable(app, id, room);
    if (way === 'ask' && !held) offer(id, room);
  };
}
