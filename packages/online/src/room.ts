import type { FormerSeat, Notices, Requests, RoomInfo, RoomUpdate } from './protocol.ts';
import type { NotifyOptions, Subscription } from './push.ts';
import type { Refusal } from './refusal.ts';

/** All that a client knows of its room. */
export interface RoomState {
  readonly info: RoomInfo;
  /** `null` for a spectator. */
  readonly seat: number | null;
  /** How this spectator lost the seat that they had, if they had one. */
  readonly departure: FormerSeat['departure'] | null;
  /** The seat that this spectator has asked for, and gets at the next deal. */
  readonly reserved: number | null;
  /** `null` in the lobby. It is a new object only when the table has changed. */
  readonly update: RoomUpdate | null;
  /** When the room stops waiting for a person, on this device's clock. */
  readonly deadline: number | null;
  /** The seats that are connected, how many spectators, and how many of those are `screens`. `null` until the server has said. */
  readonly presence: Notices['presence'] | null;
  /** Whether this client is connected. While it is not, requests wait. */
  readonly online: boolean;
  /** The oldest request that has had no answer for a second, if any has not. */
  readonly overdue: keyof Requests | null;
  /** How often the server has lost its latest changes, and the room has gone back to what was stored. */
  readonly setbacks: number;
  /** Why the room is gone for good, if it is. */
  readonly ended: Refusal | null;
}

/** A seat in a room, or a spectator's place. A request that gets no answer is sent again, and counts once. */
export interface Room {
  /** Holds the seat. Keep it secret, and give it to `joinRoom` to return. */
  readonly token: string;
  readonly state: RoomState;
  /** Calls the listener after each change. Returns the way to stop. */
  subscribe(listener: (state: RoomState) => void): () => void;
  onEmote(listener: (emote: Notices['emote']) => void): () => void;
  /** Without a `face`, the player keeps the one that they have. Among strangers it does nothing. */
  rename(name: string, face?: string): Promise<void>;
  /** The host changes the table in the lobby, or `turnSeconds` alone at any time. */
  configure(table: Requests['configure']): Promise<void>;
  /** The host frees a guest's seat in the lobby. In a slow game, it gives a bot a seat that nobody has come to. */
  unseat(seat: number): Promise<void>;
  /** The host has two seats change places, in the lobby. That is how partners are chosen. */
  swap(one: number, other: number): Promise<void>;
  /** The host deals. Bots take the free seats, but in a slow game those wait for their players. */
  start(): Promise<void>;
  /** Resolves once the move is stored. Rejects with the engine's reason if it is illegal. */
  move(text: string): Promise<void>;
  /** Asks for the next round or, after the last, a rematch. With `without`, not if anybody but those seats has gone by then. */
  next(options?: { readonly without?: number[] }): Promise<void>;
  /** Turns a rematch down, or takes back this player's own request for one or for a seat. It costs nothing. */
  decline(): Promise<void>;
  /** Once a match is decided, opens an empty lobby for another game or other players. Gives its id, which all here are told. */
  reopen(): Promise<string>;
  /** Takes the seat back from the bot that stood in. */
  back(): Promise<void>;
  emote(emote: Requests['emote']['emote']): Promise<void>;
  /** A spectator takes a seat that is free, or has been given up. One with hidden cards is `reserved` until the next deal. */
  sit(name?: string, face?: string): Promise<void>;
  /** Gives up the seat for good, which loses a match that is under way, and watches on. */
  resign(): Promise<void>;
  /** Asks somebody with whom this player has played, by the `person` of their seat, to come to this room. */
  invite(person: string, metAt?: Requests['invite']['metAt']): Promise<void>;
  /** Has this seat's notices pushed to a `PushSubscription`, given as JSON. `null` ends that. */
  notify(subscription: Subscription | null, options?: NotifyOptions): Promise<void>;
  /** Says whether the player has stopped looking at the table. Nothing is pushed while they look. */
  setHidden(hidden: boolean): Promise<void>;
  /** The record of one of the room's finished matches, which count from 1. */
  recall(match: number): Promise<unknown>;
  /** The table at the update of this `number`, and each move since. It goes back one round of turns, or to a turn that was missed. */
  missed(after?: number): Promise<readonly RoomUpdate[]>;
  /** Resolves once the server has answered, and `state` is what it said. */
  sync(): Promise<void>;
  /**
   * Frees the seat in the lobby, and in play lends it to a bot until the player returns. A slow game keeps it, and among
   * strangers it resigns. Then closes.
   */
  leave(): Promise<void>;
  close(): void;
}
