import type { EventInfo, EventTable } from './protocol.ts';
import type { RoomState } from './room.ts';

/** All that a client knows of its event. */
export interface EventState
  extends Omit<EventInfo, 'seq' | 'msLeft' | 'removed'>,
    Pick<RoomState, 'online' | 'overdue' | 'ended'> {
  readonly finished: boolean;
  /** When the round's time is up, on this device's clock. */
  readonly deadline: number | null;
  /** Whether this token may seat rounds, and rename and remove players. */
  readonly organiser: boolean;
  /** This token's number among the players, and how they stand. Both are `null` if it has never joined as one. */
  readonly player: number | null;
  readonly status: EventInfo['standings'][number]['status'] | 'removed' | null;
  /** The room of this player's table, until that has its result. Their token enters it. */
  readonly room: string | undefined;
}

/** A place in an event: a player's, an organiser's or a watcher's. A request that gets no answer is sent again, and counts once. */
export interface ClubEvent {
  /** Holds the place, and the seat at each table. Keep it secret, and give it to `joinEvent` to return. */
  readonly token: string;
  readonly state: EventState;
  /** Calls the listener after each change. Returns the way to stop. */
  subscribe(listener: (state: EventState) => void): () => void;
  /** Plays from the next round on: as an organiser or a watcher, or after having left. A player changes their name so. */
  join(name?: string, face?: string): Promise<void>;
  /** Is seated no more, and resigns at a table that is under way. */
  leave(): Promise<void>;
  /** Makes this token an organiser's too, given one that is. */
  organise(token: string): Promise<void>;
  /** The organiser seats a round. It resolves once the tables are open, and rejects while any of the last is playing. */
  nextRound(): Promise<void>;
  /** The organiser calls time on this round. */
  endRound(): Promise<void>;
  /** The organiser makes the present round the last. */
  end(): Promise<void>;
  /** The organiser names a player, for good. */
  rename(player: number, name: string): Promise<void>;
  /** The organiser says that a player has gone. It is as if they had left. */
  withdraw(player: number): Promise<void>;
  /** The organiser takes a player off the standings, for good. What others have scored against them stays. */
  remove(player: number): Promise<void>;
  /** The tables of a round. Those that are playing have each seat's `count` and `progress` as of the last second. */
  tables(round: number): Promise<readonly EventTable[]>;
  /** Stops following the event. A player keeps their place in it. */
  close(): void;
}
