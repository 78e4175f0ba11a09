import {
  beginMatch,
  botSeat,
  type Game,
  type MatchState,
  nextRound,
  RuleError,
  type Seat,
  takeMove,
  tidyName,
} from '@skiptable/engine';
import { findGame } from '../games.ts';
import { type Entry, FORMAT, type Table } from './entry.ts';
import { swapped } from './swap.ts';
import { type Timing, timed } from './timing.ts';

export interface Chair extends Seat {
  readonly key?: string | undefined;
  readonly away?: boolean;
  readonly ready?: boolean;
}

/** The round's moves, newest first, by which one that is sent twice is known. */
interface Recent {
  readonly seat: number;
  readonly move: string;
  readonly before: Recent | null;
}

/** What a room's entries add up to. It is never changed, so a refused or unstored entry leaves no trace. */
export interface RoomState extends Omit<Table, 'seats' | 'skills'> {
  readonly game: Game;
  readonly seats: readonly Chair[];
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
  /** Who started the present round. */
  readonly first: number;
  readonly recent: Recent | null;
  readonly timing: Timing;
  readonly deserted: boolean;
  /** When this server found that the store had lost some of the entries, if it did. */
  readonly wentBack?: number;
}

const seated = (room: RoomState, seat: number, change: (chair: Chair) => Chair) =>
  room.seats.map((chair, i) => (i === seat ? change(chair) : chair));

const chairsAt = ({ seats, skills }: Table) =>
  seats.map((kind, seat): Chair => {
    const skill = skills?.[seat];
    return skill ? botSeat(skill) : { kind };
  });

function deal(room: RoomState, { seed, first }: Entry & { type: 'deal' }): RoomState {
  const { game, options, target, play } = room;
  const seats = room.seats.map(
    (chair): Chair => ({ ...chair, ready: false, kind: chair.kind === 'human' && !chair.key ? 'medium' : chair.kind }),
  );
  const dealt = { ...room, seats, first, heir: null, recent: null };
  if (play && !play.standing.outcome) return { ...dealt, play: nextRound(game, play, seed) };
  const position = play ? undefined : room.position;
  const begun = beginMatch(game, { seats, options: { ...options, first }, target, seed, position });
  return { ...dealt, match: room.match + 1, play: begun };
}

function move(room: RoomState, entry: Entry & { type: 'move' }): RoomState {
  const { game, play } = room;
  if (!play) throw new Error('A move before the deal');
  const { move: text, byBot, seat = game.turn(play.state) } = entry;
  const chair = room.seats[seat];
  return {
    ...room,
    play: takeMove(game, play, { seat, text, standIn: byBot && chair?.kind === 'human' }),
    number: room.number + 1,
    recent: { seat, move: text, before: room.recent },
    seats: !byBot && chair?.away ? seated(room, seat, () => ({ ...chair, away: false })) : room.seats,
  };
}

/** The host stays the host for as long as they have a seat. Then it is the heir, or whoever has the lowest. */
function reseat(room: RoomState, seats: readonly Chair[]): RoomState {
  const heir = room.heir !== null && seats[room.heir]?.key ? room.heir : null;
  if (seats[room.host]?.key) return { ...room, seats, heir };
  const lowest = seats.findIndex(({ key }) => key);
  return { ...room, seats, host: heir ?? Math.max(0, lowest), heir: null };
}

function change(room: RoomState, entry: Exclude<Entry, { type: 'open' }>): RoomState {
  switch (entry.type) {
    case 'configure': {
      const { options, target, turnSeconds, position } = entry.table;
      const seats = chairsAt(entry.table).map((chair, i) => (room.seats[i]?.key ? room.seats[i] : chair));
      return { ...room, options, target, turnSeconds, position, seats };
    }
    case 'sit': {
      const sitter = { key: entry.key, name: tidyName(entry.name ?? '') || undefined, face: entry.face };
      return reseat(
        room,
        seated(room, entry.seat, (chair) => ({ ...chair, ...sitter })),
      );
    }
    case 'vacate':
      return reseat(
        room,
        seated(room, entry.seat, ({ kind }) => ({ kind })),
      );
    case 'swap':
      return swapped(room, entry.seats);
    case 'heir':
      return { ...room, heir: entry.seat };
    case 'host':
      return { ...room, host: entry.seat, heir: null };
    case 'deal':
      return deal(room, entry);
    case 'move':
      return move(room, entry);
    case 'ready':
      return { ...room, seats: seated(room, entry.seat, (chair) => ({ ...chair, ready: true, away: false })) };
    case 'away':
    case 'back':
      return { ...room, seats: seated(room, entry.seat, (chair) => ({ ...chair, away: entry.type === 'away' })) };
    case 'deserted':
    case 'resume':
      return { ...room, deserted: entry.type === 'deserted' };
    default:
      throw new Error(`There is no such change: ${JSON.stringify(entry satisfies never).slice(0, 40)}`);
  }
}

/** The room after one more entry. An illegal move throws the engine's `RuleError`. */
export function apply(room: RoomState | null, entry: Entry): RoomState {
  if (entry.type !== 'open') {
    if (!room) throw new Error('A room starts with its opening');
    const changed = change(room, entry);
    return { ...changed, seq: room.seq + 1, stamp: entry.at, timing: timed(room, changed, entry) };
  }
  if (entry.format > FORMAT) throw new RuleError('bad-version', 'This room comes from a newer release');
  const { skills: _, ...table } = entry.table;
  return {
    ...table,
    game: findGame(entry.game).game,
    seats: chairsAt(entry.table),
    host: 0,
    heir: null,
    swaps: 0,
    seq: 1,
    stamp: entry.at,
    match: 0,
    number: 0,
    play: null,
    first: 0,
    recent: null,
    deserted: false,
    timing: { from: entry.at, madeGood: entry.at, caughtUp: [] },
  };
}

export function seatOf({ seats }: RoomState, key: string | null): number | null {
  const seat = key ? seats.findIndex((chair) => chair.key === key) : -1;
  return seat < 0 ? null : seat;
}
