import type { Bookmark } from '../profile/bookmarks.ts';
import type { Profile } from '../profile/profile.ts';
import type { Save } from '../profile/saves.ts';
import type { App } from './app.ts';

/** The way back to a bookmark, from whichever feature knows it. */
export const routeToBookmark = ({ features, profile }: App, mark: Bookmark) =>
  features.all.map((feature) => feature.reopen?.(mark, profile)).find(Boolean);

/** The way back to an unfinished match. */
export const routeToSave = (app: App, { id, record }: Save) =>
  routeToBookmark(app, { game: record.game, id, open: true, link: '', time: Date.now() });

/** A bookmark's unfinished match. One that the player left is returned to only by a table that asks for its game. */
export function savedAt({ game, id, open, link }: Bookmark, profile: Profile): Save | undefined {
  const isWanted = open || new URLSearchParams(link).get('game')?.trim().toLowerCase() === game;
  const saves = profile.find(game)?.saves.unfinished() ?? [];
  return isWanted ? saves.find((save) => save.id === id) : undefined;
}
