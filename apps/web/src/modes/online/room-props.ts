import type { Room, RoomState } from '@skiptable/online';
import type { Services } from '../mode.ts';

/** What each of a room's components is given. */
export interface RoomProps {
  readonly room: Room;
  readonly state: RoomState;
  readonly services: Services;
  onRefusal(error: unknown): void;
}
