import type { Seat, TableOptions } from '@skiptable/engine';
import type { DeviceChange, PushAddress } from '../push/subscriber.ts';

export interface TableConfig {
  readonly seats: readonly Seat['kind'][];
  /** For each seat, a bot's skill or `null`. */
  readonly skills?: readonly (number | null)[] | undefined;
  readonly options: Omit<TableOptions, 'first'> & { readonly first?: number | 'random' };
  /** The names of the options that were left to their defaults. */
  readonly unchosen?: readonly string[] | undefined;
  readonly target?: number | undefined;
  /** At 0 a slow game has no clock, and at `null` a live one. */
  readonly turnSeconds: number | null;
  readonly grows?: boolean | undefined;
  /** Where the first match starts, in place of a deal. */
  readonly position?: unknown;
}

/**
 * Format 2 adds a table's position, a move's seat, and `heir`, `host`, `deserted` and `resume`. Format 3 adds `swap`, a
 * random start and the house rules. Format 4 adds slow games, codes, strangers, `resign`, a `sit` during play, and a
 * table whose seats come `from` others. Format 5 adds `decline`, `withdraw`, `reserve`, `release` and `bot`, and changes
 * who is dealt in and who wins. Format 6 adds an opener with no seat, a live room with no clock, a table that grows or
 * changes its game, people, `clock`, `notify`, `warn`, `invite`, `turnDown` and `reopen`. Format 7 adds an event's table,
 * `timeUp` and `reported`. A room of an earlier format is read as it is, and the first entry that it gains says the new format.
 */
export const FORMAT = 7;

/** `key` is the hash of a token, never the token. */
export interface Occupant {
  readonly key: string;
  readonly name?: string | undefined;
  readonly face?: string | undefined;
  /** The public id of their identity. */
  readonly person?: string | undefined;
}

/** Which table of an event a room is. Rounds and tables count from 1. */
export interface EventPlace {
  readonly id: string;
  readonly round: number;
  readonly table: number;
}

/** One change to a room. A room is stored as the list of these. */
export type Change =
  | {
      readonly type: 'open';
      readonly format: number;
      readonly game: string;
      readonly table: TableConfig;
      readonly code?: string;
      /** That of an opener who takes no seat. */
      readonly key?: string | undefined;
      /** Those whom a quick match has paired, by seat. */
      readonly strangers?: readonly Occupant[];
      /** Those whom an event has seated, by seat. `null` is a bot. */
      readonly event?: EventPlace & { readonly players: readonly ((Occupant & PushAddress) | null)[] };
    }
  | {
      readonly type: 'configure';
      readonly table: TableConfig;
      readonly game?: string | undefined;
      readonly from?: readonly number[] | undefined;
    }
  | { readonly type: 'clock'; readonly turnSeconds: number | null }
  /** With a `table`, that has grown to make the seat. */
  | ({ readonly type: 'sit'; readonly seat: number; readonly table?: TableConfig | undefined } & Occupant)
  /** A seat that is reserved changes hands at the next deal, unless it is released before. */
  | ({ readonly type: 'reserve'; readonly seat: number } & Occupant)
  | { readonly type: 'release'; readonly seat: number }
  | { readonly type: 'vacate'; readonly seat: number; readonly byHost?: true }
  | { readonly type: 'resign' | 'away'; readonly seat: number; readonly timedOut?: true; readonly removed?: true }
  /** A bot takes a seat that has waited in vain for its player. */
  | { readonly type: 'bot'; readonly seat: number }
  | { readonly type: 'swap'; readonly seats: readonly [number, number] }
  | { readonly type: 'deal'; readonly seed: string; readonly first: number }
  /** Format 1 has no `seat`: it was the mover's. */
  | { readonly type: 'move'; readonly seat?: number; readonly move: string; readonly byBot?: true }
  | { readonly type: 'ready' | 'withdraw' | 'back'; readonly seat: number }
  | { readonly type: 'decline'; readonly seats: readonly number[] }
  /** The host has gone from the lobby, and this connected guest is next in line; or, with `null`, no longer. */
  | { readonly type: 'heir'; readonly seat: number | null }
  | { readonly type: 'host'; readonly seat: number }
  | ({ readonly type: 'notify'; readonly seat: number } & DeviceChange)
  /** The mover's time will soon be up. Whichever server stores this tells them. */
  | { readonly type: 'warn'; readonly seat: number }
  | { readonly type: 'invite'; readonly seat: number; readonly person: string }
  | { readonly type: 'reopen'; readonly successor: string }
  | { readonly type: 'turnDown'; readonly person: string }
  /** The event's round has run out of time. Nobody waits for the seats that are `away`. */
  | { readonly type: 'timeUp'; readonly away?: readonly number[] }
  /** The event has stored this table's result. */
  | { readonly type: 'reported' }
  /** No player is connected, perhaps because the server cannot be reached. No clock runs until `resume`. */
  | { readonly type: 'deserted' }
  /** An outage ended at this time, so the clock starts afresh. With `keepsTime`, it goes on from where it stood. */
  | { readonly type: 'resume'; readonly upSince: number; readonly keepsTime?: true };

/** A change, and when it was made. */
export type Entry = Change & { readonly at: number; readonly format?: number };
