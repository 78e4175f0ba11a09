import type { Seat } from '@skiptable/engine';
import type { RoomInfo, RoomState } from '@skiptable/online';
import { findGame } from '../../games/registry.ts';
import type { Translate } from '../../i18n/translate.ts';
import { eventFace } from '../../remote/event-face.ts';
import { namesOf } from '../../ui/names.ts';

/** Seats as a room is asked for them. People give their own names and faces. */
export const roomSeats = (seats: readonly Seat[]) => ({
  seats: seats.map(({ kind }) => kind),
  skills: seats.some(({ skill }) => skill) ? seats.map(({ skill }) => skill ?? null) : undefined,
});

/**
 * A room's seats as a match has them. Among strangers the viewer goes by no made-up name, and somebody who has chosen
 * the viewer's face is given a spare one.
 */
export function seatsIn({ info: { seats, strangers, event }, seat: own }: RoomState): Seat[] {
  const viewer = strangers && own !== null ? seats[own] : undefined;
  return seats.map((occupant) => {
    const { kind, name, skill } = occupant;
    const face = event && kind === 'human' ? eventFace(occupant) : occupant.face;
    const isDouble = occupant !== viewer && face === viewer?.face;
    return {
      kind,
      name: occupant === viewer ? undefined : name,
      ...(skill && { skill }),
      ...(face && !isDouble && { face }),
    };
  });
}

/** A seat that a person holds. */
export const isTaken = ({ kind, free }: Seat & { readonly free?: boolean }) => kind === 'human' && free === false;

/** A person's seat that nobody has come to yet. */
export const isUntaken = (occupant: RoomState['info']['seats'][number] | undefined) =>
  occupant?.kind === 'human' && occupant.free && !occupant.resigned;

/** Whether no other person has a seat. */
export const isAlone = ({ seats }: RoomState['info'], seat: number) =>
  seats.every((occupant, other) => other === seat || !isTaken(occupant));

/** `false` until the server has said who is connected. */
export const isOffline = ({ presence }: RoomState, seat: number) => presence?.seats.includes(seat) === false;

/** What each seat is called, from the viewer's. */
export const namesInRoom = (t: Translate, state: RoomState) => namesOf(t, seatsIn(state), state.seat);

/** Whether a lobby gains a seat for somebody who finds none free. */
export const canGrow = ({ grows, seats, game }: RoomInfo) =>
  grows === true && seats.length < (findGame(game)?.game.seats.max ?? 0);
