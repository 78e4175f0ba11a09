import type { Game, MatchState, Seat } from '@skiptable/engine';
import type { FormerSeat, RoomInfo } from '@skiptable/online/protocol';
import type { PushAddress } from '../push/subscriber.ts';
import type { EventPlace, Occupant, TableConfig } from './entry.ts';
import type { Timing } from './timing.ts';

export interface RoomSeat extends Seat, PushAddress {
  readonly key?: string | undefined;
  readonly person?: string | undefined;
  readonly away?: boolean;
  readonly ready?: boolean;
  /** In a slow game, their time ran out and they have not been here since. */
  readonly lapsed?: boolean;
  /** How many turns a bot has played for them since their own last move. */
  readonly missed?: number | undefined;
  /** They have said no to a rematch, or gone home. That holds whenever they are not `ready`. */
  readonly declined?: boolean | undefined;
  /** The last match after which somebody else asked them for a rematch. */
  readonly askedAfter?: number;
  readonly resigned?: boolean;
  /** A bot has had the seat since its player went, and would give it to a person. */
  readonly vacated?: boolean;
  /** Who gets the seat at the next deal. */
  readonly reservedBy?: Occupant | undefined;
  readonly wins?: number;
  /** The first match that is theirs, if they came during play. */
  readonly since?: number;
}

/** Whose match the present one is, in one seat. Somebody who takes the seat over in the middle of it only practises. */
export interface Player extends Seat {
  readonly key?: string | undefined;
  readonly person?: string | undefined;
  /** Turns that were played in the seat, and how many of those a bot played for its person. */
  readonly turns: number;
  readonly botTurns: number;
  /** They have made a move of their own. */
  readonly moved?: boolean;
  readonly resigned?: 'resigned' | 'timed-out' | 'removed';
}

/** The turn that is being played. */
export interface Turn {
  readonly ownMoves: number;
  readonly botMoves: number;
  /** Its time has run out, so a bot plays it even if the player comes back. */
  readonly timedOut?: boolean;
}

export const NEW_TURN: Turn = { ownMoves: 0, botMoves: 0 };

export type Result = NonNullable<RoomInfo['results']>[number];

export type Departure = FormerSeat['departure'] & { readonly key: string };

/** A `person` whom another has asked to come. */
interface Invited {
  readonly person: string;
  readonly by: string | undefined;
  readonly declined?: true;
}

/** What a room's entries add up to. It is never changed, so a refused or unstored entry leaves no trace. */
export interface RoomState extends Omit<TableConfig, 'seats' | 'skills'> {
  /** The format of the last entry, which decides the rules by which it was read. */
  readonly format: number;
  readonly game: Game;
  readonly seats: readonly RoomSeat[];
  readonly code?: string | undefined;
  readonly strangers: boolean;
  readonly event?: (EventPlace & { readonly timeUp?: true; readonly reported?: true }) | undefined;
  /** When it was opened, and the key of an opener who took no seat. They may do all that the host may. */
  readonly opened: number;
  readonly opener?: string | undefined;
  readonly invited: readonly Invited[];
  /** The room that has been opened to follow the present match. */
  readonly successor?: string | undefined;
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
  /** The latest moments of the present round, up to `play`. */
  readonly trail: readonly MatchState[];
  /** How many moves had been made here when the present match began. */
  readonly matchFrom: number;
  /** When it was dealt. */
  readonly matchAt: number;
  readonly players: readonly Player[];
  readonly turn: Turn;
  /** The latest results, and the latest people to have lost a seat. */
  readonly results: readonly Result[];
  readonly departures: readonly Departure[];
  /** Who started the present round. */
  readonly first: number;
  readonly timing: Timing;
  /** By seat, the time up to which it has used its limit of one change a second. */
  readonly paidUntil: Readonly<Record<number, number>>;
  readonly deserted: boolean;
  /** When this server found that the store had lost some of the entries, if it did. */
  readonly wentBack?: number;
}

export const updateSeat = ({ seats }: RoomState, seat: number, change: (roomSeat: RoomSeat) => RoomSeat) =>
  seats.map((roomSeat, i) => (i === seat ? change(roomSeat) : roomSeat));

export function seatWhere({ seats }: RoomState, test: (roomSeat: RoomSeat) => unknown): number | null {
  const seat = seats.findIndex(test);
  return seat < 0 ? null : seat;
}

export const seatOf = (room: RoomState, key: string | null) =>
  seatWhere(room, (roomSeat) => key && roomSeat.key === key);

export const reservedFor = (room: RoomState, key: string | null) =>
  seatWhere(room, ({ reservedBy }) => reservedBy?.key === key);

export const departureOf = ({ departures }: RoomState, key: string | null) =>
  departures.findLast((departure) => departure.key === key);

/** The keys of all who have a seat here, have reserved one or have lost one, and that of the opener. */
export function keysIn({ seats, departures, opener }: RoomState) {
  const known = [...seats, ...seats.map(({ reservedBy }) => reservedBy), ...departures, { key: opener }];
  return new Set(known.flatMap((one) => one?.key ?? []));
}

/** A person's seat that nobody has had yet. */
export const isUntaken = (roomSeat: RoomSeat | undefined) =>
  roomSeat?.kind === 'human' && !roomSeat.key && !roomSeat.resigned;

export const isFree = ({ kind, key, vacated, reservedBy }: RoomSeat) =>
  !key && !reservedBy && (kind === 'human' || vacated === true);

export const isDecided = ({ results, match }: RoomState) => results.at(-1)?.match === match;

/** The present match has been played to its end, so a rematch is next. */
export const isPlayedOut = ({ play }: RoomState) => Boolean(play?.standing.outcome);

/** An event's time is up, and this table is finishing its round of turns. It no longer waits for anybody to come. */
export const isFinishing = (room: RoomState) => room.event?.timeUp === true && !isDecided(room);

/** It has finished that round of turns, and takes no more moves. */
export const isStopped = ({ results }: RoomState) => results.at(-1)?.stopped === true;

/** The rules let play go round for ever. These are far beyond real play, and bound what is sent and stored. */
export const MOST_MOVES = { turn: 500, match: 50_000, room: 200_000 };

export const isMatchFull = ({ number, matchFrom }: RoomState) => number - matchFrom >= MOST_MOVES.match;

export const isTurnFull = ({ turn }: RoomState) => turn.ownMoves >= MOST_MOVES.turn;

/** They have left, or their time ran out, and they have not come back. */
export const isGone = (roomSeat: RoomSeat | undefined) => Boolean(roomSeat?.away || roomSeat?.lapsed);

/** They would be in a rematch, as far as anybody knows. */
export const isStaying = ({ key, away, ready, declined }: RoomSeat) => Boolean(key) && !away && (ready || !declined);

/** Up to format 4, whoever had a seat was dealt in, and whatever was played in it counted. */
export const hasOldRules = ({ format }: RoomState) => format < 5;
