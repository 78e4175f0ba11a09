import type { Room, RoomState } from '@skiptable/online';
import { eventsOf, keepEvent } from '../../profile/events.ts';
import type { Profile } from '../../profile/profile.ts';
import { rememberPeople } from './people/friends.ts';
import { ownResults, resultOf } from './results.ts';

/** It is not, if a private link brought the seat to a browser that has another in that room. */
const isOwnSeat = ({ state, token }: Room, { seats }: Profile) => seats.tokenFor(state.info.id) === token;

/** Whether the table has anything more to tell its player, who is now looking at it or not. */
function staysListed({ info, seat, reserved, departure }: RoomState, visible: boolean): boolean {
  if (reserved !== null) return true;
  // Strangers do not meet again, and an event's table has one match.
  const isOver = departure?.why === 'removed' || ((info.strangers || info.event) && resultOf(info));
  return (seat !== null || departure !== null) && !(visible && isOver);
}

/** Remembering people reads every meeting, and a move leaves the room's `info` the same object. */
const remembered = new WeakSet<RoomState['info']>();

/** Keeps what this browser knows of a room up to date. */
export function storeRoom(room: Room, profile: Profile, visible: boolean) {
  if (!isOwnSeat(room, profile)) return;
  const { info, seat, reserved, departure, update } = room.state;
  profile.seats.note(info.id, {
    held: seat !== null || reserved !== null || departure !== null,
    playing: seat !== null && update?.standing.outcome === null,
    closed: !staysListed(room.state, visible),
    ...(update && visible && { seen: update.number }),
  });
  // A private link to a table brings its player's place in the event along.
  const event = seat === null ? undefined : info.event?.id;
  if (event && !eventsOf(profile).get(event)?.note.plays) keepEvent(profile, event, room.token, { plays: true });
  profile.of(info.game).results.add(ownResults(room.state));
  if (!remembered.has(info)) rememberPeople(room.state, profile);
  remembered.add(info);
}
