import type { EventTable } from '@skiptable/online/protocol';
import type { DeviceChange } from '../push/subscriber.ts';
import type { TableConfig } from '../room/entry.ts';

export const FORMAT = 1;

/** What the organiser has chosen. */
export interface Plan {
  readonly name: string;
  readonly game: string;
  /** As a room has them. */
  readonly options: TableConfig['options'];
  readonly seats: number;
  readonly rounds: number;
  readonly roundSeconds: number | null;
  readonly turnSeconds: number | null;
}

/** A table's room, and the number of the player in each seat. `null` is a bot. */
export interface Seating {
  readonly room: string;
  readonly players: readonly (number | null)[];
}

/** A table's result, by seat. It is empty if the ending is `void`. */
export interface TableResult {
  readonly ending: NonNullable<EventTable['ending']>;
  readonly seats: readonly {
    readonly place: number;
    readonly count: number;
    readonly progress: number;
    readonly forfeit?: EventTable['seats'][number]['forfeit'];
    /** Its player never came. */
    readonly absent?: true | undefined;
  }[];
}

/** One change to an event. An event is stored as the list of these. A `key` is the hash of a token, as in a room. */
export type Change =
  | { readonly type: 'open'; readonly format: number; readonly key: string; readonly code: string; readonly plan: Plan }
  | { readonly type: 'organiser'; readonly key: string }
  /** Somebody new, somebody who is back, or a player with another name or face. */
  | { readonly type: 'join'; readonly key: string; readonly name: string; readonly face?: string | undefined }
  | { readonly type: 'rename'; readonly player: number; readonly name: string }
  | { readonly type: 'leave' | 'withdraw' | 'remove'; readonly player: number }
  | ({ readonly type: 'notify'; readonly player: number } & DeviceChange)
  | { readonly type: 'seat'; readonly tables: readonly Seating[] }
  /** The round's rooms are open, and have been told of all the entries before this. */
  | { readonly type: 'synced' }
  | { readonly type: 'result'; readonly room: string; readonly result: TableResult }
  | { readonly type: 'timeUp' }
  /** An outage has moved the end of the round's time. */
  | { readonly type: 'extend'; readonly until: number }
  /** No more rounds are seated. */
  | { readonly type: 'end' };

/** A change, and when it was made. */
export type Entry = Change & { readonly at: number };
