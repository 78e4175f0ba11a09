import type { Seat } from '@skiptable/engine';

/** Seats as a room is asked for them. People give their own names and faces. */
export const roomSeats = (seats: readonly Seat[]) => ({
  seats: seats.map(({ kind }) => kind),
  skills: seats.some(({ skill }) => skill) ? seats.map(({ skill }) => skill ?? null) : undefined,
});
