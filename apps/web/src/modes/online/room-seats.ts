import type { Seat } from '@skiptable/engine';
import type { RoomInfo } from '@skiptable/online';

/** Seats as a room is asked for them. People give their own names and faces. */
export const roomSeats = (seats: readonly Seat[]) => ({
  seats: seats.map(({ kind }) => kind),
  skills: seats.some(({ skill }) => skill) ? seats.map(({ skill }) => skill ?? null) : undefined,
});

/** A room's seats as a match has them. */
export const seatsIn = ({ seats }: RoomInfo): Seat[] =>
  seats.map(({ kind, name, skill, face }) => ({ kind, name, ...(skill && { skill }), ...(face && { face }) }));
