// An embedded table cannot tell a reload of its host page from a visit, so it always returns to its unfinished game.
import { effect, untracked } from '@preact/signals';
import { routeToBookmark } from '../app/reopen.ts';
import type { Route } from '../app/routes.ts';
import { gameIn } from './address.ts';
import type { ShellApp } from './create-app.ts';

/** What this table was playing, if it is still to finish. */
export function bookmarked(app: ShellApp, search: string): Route | undefined {
  const mark = app.profile.bookmarks.at(gameIn(search));
  return mark && routeToBookmark(app, mark);
}

/** Keeps this table's bookmark at whatever it plays. */
export function keepBookmark({ profile: { bookmarks }, session, place }: ShellApp, search: string) {
  const link = gameIn(search);
  let noted = '';
  effect(() => {
    const bookmark = place.value?.bookmark;
    const now = JSON.stringify([bookmark, Boolean(session.value?.snapshot.value.update?.standing.outcome)]);
    // Until the first table has been fetched, the bookmark that led to it stands.
    if (now === noted || (!noted && !session.value)) return;
    noted = now;
    untracked(() => {
      const mark = bookmark ?? bookmarks.at(link);
      if (mark) bookmarks.put({ ...mark, link, open: bookmark !== undefined });
    });
  });
}
