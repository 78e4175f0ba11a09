import type { Referee, Update } from './referee.ts';

const people = ({ movers }: Referee) => movers.flatMap((mover, seat) => (mover === 'person' ? [seat] : []));

/** Whether the device must be handed over, to keep each person's cards from the others. */
export const keepsSecrets = (referee: Referee) => referee.game.hides && people(referee).length > 1;

/**
 * Whose view is shown. With one person at the device, always theirs; with none, a spectator's.
 * With several who have secrets, a spectator's except while the mover holds the device.
 */
export function viewerOf(referee: Referee, update: Update | null, holder: number | null): number | null {
  if (keepsSecrets(referee)) return update && !update.outcome && update.turn === holder ? holder : null;
  if (update && referee.movers[update.turn] === 'person') return update.turn;
  return update?.seat ?? people(referee)[0] ?? null;
}
