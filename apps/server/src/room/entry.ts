import type { Seat, TableOptions } from '@skiptable/engine';

export interface Table {
  readonly seats: readonly Seat['kind'][];
  readonly options: TableOptions;
  readonly target?: number | undefined;
  readonly turnSeconds: number;
}

/** One change to a room. A room is stored as the list of these. `key` is the hash of a token, never the token. */
export type Change =
  | { readonly type: 'open'; readonly format: 1; readonly game: string; readonly table: Table }
  | { readonly type: 'configure'; readonly table: Table }
  | { readonly type: 'sit'; readonly seat: number; readonly key: string; readonly name?: string | undefined }
  | { readonly type: 'vacate'; readonly seat: number }
  | { readonly type: 'deal'; readonly seed: string; readonly first: number }
  | { readonly type: 'move'; readonly move: string; readonly byBot?: true }
  | { readonly type: 'ready'; readonly seat: number }
  | { readonly type: 'away' | 'back'; readonly seat: number };

/** A change, and when it was made. */
export type Entry = Change & { readonly at: number };
