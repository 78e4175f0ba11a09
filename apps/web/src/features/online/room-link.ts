// Reading a link to a room. It is in the first script, so it is kept small.
import type { Route } from '../../app/routes.ts';
import { GAMES } from '../../games/registry.ts';

/** A room's id is known by its form, whatever a chat app has put after it. */
export const roomIn = (value: string) => /^[\da-f]{16}(?![\da-z])|^\w{1,40}$/.exec(value)?.[0];

export const isScreenIn = (query: URLSearchParams) => /^screen\b/i.test(query.get('as') ?? '') || undefined;

/** A table with room for as many as can be. The first to join may choose another game. */
export function newScreen(): Route<'room'> {
  const { game } = GAMES.reduce((best, one) => (one.game.seats.max > best.game.seats.max ? one : best));
  const seats = Array.from({ length: game.seats.min }, () => ({ kind: 'human' }) as const);
  return { name: 'room', screen: true, grows: true, choice: { game: game.id, seats } };
}
