import type { Ticket } from '../../modes/mode.ts';
import type { Setup } from '../../profile/setups.ts';

/** To play a setup on this device. */
export const ticketFor = (game: string, { seats, options, target }: Setup): Ticket => ({
  mode: 'free',
  choice: { game, seats, options, target },
});
