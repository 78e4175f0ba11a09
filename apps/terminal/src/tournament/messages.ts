import type { Failure } from '../failure.ts';
import type { TableRequest } from '../table-arguments.ts';

export interface Tournament extends TableRequest {
  readonly seed: string;
  /** Whether bots go on from game to game, and do not start afresh. */
  readonly reuse: boolean;
  readonly keepsRecords: boolean;
}

/** What a job is sent. Games count from 0. */
export interface Assignment {
  readonly tournament: Tournament;
  readonly index: number;
}

/** How a game ended. `winners` are places in `--seats`, and `record` is a file's text. */
export type Result =
  | { readonly type: 'played'; readonly winners: readonly number[]; readonly record: string | undefined }
  | { readonly type: 'failed'; readonly failure: Failure; readonly inPlay: boolean };

export type JobMessage = Result | { readonly type: 'printed'; readonly text: string };
