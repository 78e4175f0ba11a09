import { checker } from './check.ts';
import type { TableOptions } from './game.ts';

/** Who sits at a seat. */
export interface Seat {
  /** `'human'`, or a bot's level. */
  readonly kind: 'human' | 'easy' | 'medium' | 'hard' | 'expert';
  /** Absent when the host should choose a name. */
  readonly name?: string;
}

/** One deal, and the moves made on it. */
export interface Round {
  readonly seed: string;
  readonly first: number;
  /** Where play starts, in place of a deal. */
  readonly position?: unknown;
  readonly moves: readonly string[];
}

/** A game or a match as plain JSON: the save, the replay and the undo. */
export interface GameRecord {
  readonly format: 1;
  readonly game: string;
  readonly options: TableOptions;
  readonly seats: readonly Seat[];
  /** The points that end a match. Absent for a single round. */
  readonly target?: number;
  readonly rounds: readonly Round[];
}

export const checkRecord = /* @__PURE__ */ checker('bad-record');

function readSeat(value: unknown, field: string): Seat {
  const { kind, name } = checkRecord.object(value, field);
  return {
    kind: checkRecord.oneOf(kind, `${field}.kind`, ['human', 'easy', 'medium', 'hard', 'expert']),
    ...(name !== undefined && { name: checkRecord.text(name, `${field}.name`) }),
  };
}

function readRound(value: unknown, field: string): Round {
  const { seed, first, position, moves } = checkRecord.object(value, field);
  return {
    seed: checkRecord.text(seed, `${field}.seed`),
    first: checkRecord.whole(first, `${field}.first`, 0),
    ...(position !== undefined && { position }),
    moves: checkRecord.list(moves, `${field}.moves`, checkRecord.text),
  };
}

/** Checks the shape of an untrusted record, already parsed from JSON. `replay` checks it against the rules. */
export function readRecord(data: unknown): GameRecord {
  const { format, game, options, seats, target, rounds } = checkRecord.object(data, 'record');
  if (typeof format === 'number' && format > 1) {
    throw checkRecord.fault('format', `is ${format}: this record comes from a newer release`);
  }
  return {
    format: checkRecord.oneOf(format, 'format', [1]),
    game: checkRecord.text(game, 'game'),
    options: checkRecord.object(options, 'options'),
    seats: checkRecord.list(seats, 'seats', readSeat, 1),
    ...(target !== undefined && { target: checkRecord.whole(target, 'target', 1) }),
    rounds: checkRecord.list(rounds, 'rounds', readRound, 1),
  };
}
