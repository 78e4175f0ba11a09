import type { Bookmark } from '../profile/bookmarks.ts';
import type { Save } from '../profile/saves.ts';
import type { App } from './app.ts';

/** The way back to an unfinished match, from whichever feature knows it. */
export const routeToSave = ({ features }: App, save: Save) =>
  features.all.map((feature) => feature.resume?.(save)).find(Boolean);

/** The way back to a bookmark. A match that the player left is returned to only by a table that asks for its game. */
export function routeToBookmark(app: App, mark: Bookmark) {
  const { game, id, open, link } = mark;
  const isWanted = open || new URLSearchParams(link).get('game')?.trim().toLowerCase() === game;
  const saves = isWanted ? app.profile.find(game)?.saves.all() : undefined;
  const save = saves?.find(({ label }) => label.id === id);
  if (save) return routeToSave(app, save);
  return app.features.all.map((feature) => feature.reopen?.(mark, app.profile)).find(Boolean);
}
