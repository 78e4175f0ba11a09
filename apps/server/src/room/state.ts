import type { Game, MatchState, Outcome, Seat } from '@skiptable/engine';
import type { Table } from './entry.ts';
import type { Timing } from './timing.ts';

export interface Chair extends Seat {
  readonly key?: string | undefined;
  readonly away?: boolean;
  readonly ready?: boolean;
  /** In a slow game, their time ran out and they have not been here since. */
  readonly lapsed?: boolean;
  readonly resigned?: boolean;
  readonly wins?: number;
  /** The first match that is theirs, if they came during play. */
  readonly since?: number;
}

/** The round's moves, newest first, by which one that is sent twice is known. */
interface Recent {
  readonly seat: number;
  readonly move: string;
  readonly before: Recent | null;
}

/** How a match was decided, and when. One that is `conceded` may still be played to its end. */
export interface Result extends Outcome {
  readonly match: number;
  readonly at: number;
  readonly conceded?: true;
  /** The people who never came to it. */
  readonly absent?: readonly number[] | undefined;
}

/** What a room's entries add up to. It is never changed, so a refused or unstored entry leaves no trace. */
export interface RoomState extends Omit<Table, 'seats' | 'skills'> {
  readonly game: Game;
  readonly seats: readonly Chair[];
  readonly code?: string | undefined;
  readonly strangers: boolean;
  readonly host: number;
  /** The guest who becomes host if the host stays away from the lobby. */
  readonly heir: number | null;
  readonly swaps: number;
  /** How many entries there are. */
  readonly seq: number;
  /** When the last of them was made. */
  readonly stamp: number;
  readonly match: number;
  /** How many moves have been made here, in all matches. */
  readonly number: number;
  readonly play: MatchState | null;
  /** The present round from where its last round of turns began, up to `play`. */
  readonly trail: readonly MatchState[];
  /** The end of each match that has been played out, with the seats as they were then. */
  readonly finished: readonly { readonly play: MatchState; readonly seats: readonly Chair[] }[];
  /** The seats whose people have made a move of their own in the present match. */
  readonly movers: readonly number[];
  readonly results: readonly Result[];
  /** Who started the present round. */
  readonly first: number;
  readonly recent: Recent | null;
  readonly timing: Timing;
  readonly deserted: boolean;
  /** When this server found that the store had lost some of the entries, if it did. */
  readonly wentBack?: number;
}

export const seated = ({ seats }: RoomState, seat: number, change: (chair: Chair) => Chair) =>
  seats.map((chair, i) => (i === seat ? change(chair) : chair));

export function seatOf({ seats }: RoomState, key: string | null): number | null {
  const seat = key ? seats.findIndex((chair) => chair.key === key) : -1;
  return seat < 0 ? null : seat;
}
