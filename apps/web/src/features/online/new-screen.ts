// It is in the first script, so it is kept small.
import type { Route } from '../../app/routes.ts';
import { GAMES } from '../../games/registry.ts';

/** A table with room for as many as can be. The first to join may choose another game. */
export function newScreen(): Route<'room'> {
  const { game } = GAMES.reduce((best, one) => (one.game.seats.max > best.game.seats.max ? one : best));
  const seats = Array.from({ length: game.seats.min }, () => ({ kind: 'human' }) as const);
  return { name: 'room', screen: true, grows: true, choice: { game: game.id, seats } };
}
