import type { Room } from '@skiptable/online';
import type { Profile } from '../../profile/profile.ts';
import { resultOf, resultsFor } from './results.ts';

/** It is not, if a private link brought the seat to a browser that has another in that room. */
export const isOwnSeat = ({ state, token }: Room, { tokens }: Profile) => tokens.tokenFor(state.info.id) === token;

/** Keeps what this browser knows of a room up to date. */
export function remember(room: Room, profile: Profile, inSight: boolean) {
  if (!isOwnSeat(room, profile)) return;
  const { info, seat, update } = room.state;
  const { tokens } = profile;
  tokens.markUnfinished(info.id, seat !== null && update?.standing.outcome === null);
  const sees = update && inSight;
  // Strangers do not meet again.
  const closed = seat === null || Boolean(sees && info.strangers && resultOf(info));
  tokens.note(info.id, { closed, ...(sees && { seen: update.number }) });
  if (seat !== null) profile.of(info.game).online.add(resultsFor(info, seat));
}
