import type { ReadonlySignal } from '@preact/signals';
import type { Room, RoomState } from '@skiptable/online';
import type { Services } from '../mode.ts';

/** What each of a room's components is given. */
export interface RoomProps {
  readonly room: Room;
  readonly state: RoomState;
  readonly services: Services;
  /** Whether the table is still showing the moves that were made since the last visit. */
  readonly catchingUp: ReadonlySignal<boolean>;
  onRefusal(error: unknown): void;
  /** While a name is being typed, the lobby stays up. */
  onTyping(typing: boolean): void;
  /** Goes home, and tells the others not to wait. */
  onLeave(): void;
}
