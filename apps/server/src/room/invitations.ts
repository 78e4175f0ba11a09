// Asking somebody whom a player has met before to come to a room.
import { RuleError } from '@skiptable/engine';
import { mustSit } from './decide.ts';
import type { Change } from './entry.ts';
import { isUntaken, type RoomState, seatWhere } from './state.ts';
import { grownTable } from './table-config.ts';

const MOST_INVITED = 20;

const hasSeatToGive = (room: RoomState) => room.seats.some(isUntaken) || grownTable(room) !== undefined;

/** Nobody is asked to one room twice, even if they have said no. */
export function invite(room: RoomState, key: string | null, person: string): Change | null {
  const seat = mustSit(room, key);
  if ([...room.invited, ...room.seats].some((one) => one.person === person)) return null;
  if (!hasSeatToGive(room)) throw new RuleError('seat-taken', 'Every seat is taken');
  if (room.invited.length < MOST_INVITED) return { type: 'invite', seat, person };
  throw new RuleError('too-many-invitations', `At most ${MOST_INVITED} are invited to a room`, { most: MOST_INVITED });
}

const openInvitation = ({ invited }: RoomState, person: string) =>
  invited.find((one) => one.person === person && !one.declined);

export const hasAnswered = ({ invited, seats }: RoomState, person: string) =>
  [...invited.filter(({ declined }) => declined), ...seats].some((one) => one.person === person);

export const turnDown = (room: RoomState, person: string): Change | null =>
  openInvitation(room, person) ? { type: 'turnDown', person } : null;

/** The seat of whoever has invited a person, for as long as they have it and another is free. */
export function inviterOf(room: RoomState, person: string): number | null {
  const by = openInvitation(room, person)?.by;
  return by && hasSeatToGive(room) ? seatWhere(room, (roomSeat) => roomSeat.person === by) : null;
}
