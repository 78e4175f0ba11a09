import type { Setup } from '../profile/setups.ts';
import type { AppGame } from './app-game.ts';

/** A seat's partner at a table with these seats and options, if it has one. */
export function partnerAt(
  { game, partnerOf }: AppGame,
  { seats, options }: Pick<Setup, 'seats'> & { options: object },
  seat: number,
) {
  const { state } = game.setup({ ...options, players: seats.length, first: 0 }, '');
  return partnerOf?.(game.view(state, null), seat) ?? null;
}
