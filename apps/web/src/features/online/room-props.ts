import type { Room, RoomState } from '@skiptable/online';
import type { App } from '../../app/app.ts';
import type { Route } from '../../app/routes.ts';
import type { OnlineState } from './online-state.ts';
import type { BesideScreen } from './screen/beside-screen.ts';

/** What each of a room's components is given. */
export interface RoomProps {
  readonly room: Room;
  readonly state: RoomState;
  readonly app: App;
  readonly online: OnlineState;
  /** This device is the table that everybody looks at. */
  readonly isScreen: boolean;
  readonly besideScreen: BesideScreen;
  /** Whether the table is still showing the moves that were made since the last visit. */
  readonly catchingUp: boolean;
  onRefusal(error: unknown): void;
  /** While a name is being typed, the lobby stays up. */
  onTyping(typing: boolean): void;
  /** Goes home or to these routes, and tells the others not to wait. */
  onLeave(...next: Route[]): void;
}
