import { LEVELS, type Level } from './bot.ts';
import { checker } from './check.ts';
import type { TableOptions } from './game.ts';
import { tidyName } from './name.ts';
import { RuleError } from './rule-error.ts';
import { botSeat } from './skill.ts';

/** Who sits at a seat. */
export interface Seat {
  /** `'human'`, or a bot's level. */
  readonly kind: 'human' | Level;
  /** Absent when the host should choose a name. */
  readonly name?: string;
  /** A bot's strength, from 1 to 10 with fractions allowed. `kind` is then the nearest level. */
  readonly skill?: number;
  /** Up to 20 lower-case letters, digits and hyphens, to which the host gives a picture. */
  readonly face?: string;
}

/** One deal, and the moves made on it. */
export interface Round {
  readonly seed: string;
  readonly first: number;
  /** Where play starts, in place of a deal. */
  readonly position?: unknown;
  readonly moves: readonly string[];
  /** The places in `moves`, from 0, of those that a bot made while it stood in for a person. */
  readonly standIns?: readonly number[];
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

/** More than any table has, and a bound on the names that a record makes us tidy. */
const MOST_SEATS = 100;

export const checkRecord = /* @__PURE__ */ checker('bad-record');

/** The same refusal, as a fault of one field of the record. */
export function asRecordError(error: unknown, field: string, params = {}): unknown {
  if (!(error instanceof RuleError)) return error;
  const { field: part, ...details } = error.params;
  const all = { ...details, ...(part !== undefined && { part }), reason: error.code, ...params };
  return checkRecord.fault(field, `is refused: ${error.message}`, all);
}

function readSkill(value: unknown, field: string): number {
  if (typeof value === 'number' && value >= 1 && value <= 10) return value;
  throw checkRecord.wrong(field, 'a number, 1 to 10', value);
}

function readFace(value: unknown, field: string): string {
  if (typeof value === 'string' && /^[a-z\d-]{1,20}$/.test(value)) return value;
  throw checkRecord.wrong(field, '1 to 20 of a-z, 0-9 and -', value);
}

function readSeat(value: unknown, field: string): Seat {
  const { kind, name, skill, face } = checkRecord.object(value, field);
  if (kind === 'human' && skill !== undefined) throw checkRecord.fault(`${field}.skill`, 'is only for a bot');
  return {
    kind: checkRecord.oneOf(kind, `${field}.kind`, ['human', ...LEVELS]),
    ...(name !== undefined && { name: tidyName(checkRecord.text(name, `${field}.name`)) }),
    ...(skill !== undefined && botSeat(readSkill(skill, `${field}.skill`))),
    ...(face !== undefined && { face: readFace(face, `${field}.face`) }),
  };
}

function readRound(value: unknown, field: string): Round {
  const { seed, first, position, moves, standIns } = checkRecord.object(value, field);
  const round = {
    seed: checkRecord.text(seed, `${field}.seed`),
    first: checkRecord.whole(first, `${field}.first`, 0),
    ...(position !== undefined && { position }),
    moves: checkRecord.list(moves, `${field}.moves`, checkRecord.text),
  };
  const readPlace = (place: unknown, at: string) => checkRecord.whole(place, at, 0);
  if (standIns === undefined) return round;
  return { ...round, standIns: checkRecord.list(standIns, `${field}.standIns`, readPlace) };
}

/** Checks the shape of an untrusted record, already parsed from JSON. `replay` checks it against the rules. */
export function readRecord(data: unknown): GameRecord {
  const { format, game, options, seats, target, rounds } = checkRecord.object(data, 'record');
  if (typeof format === 'number' && format > 1) {
    throw checkRecord.fault('format', `is ${format}: this record comes from a newer release`, { reason: 'newer' });
  }
  return {
    format: checkRecord.oneOf(format, 'format', [1]),
    game: checkRecord.text(game, 'game'),
    options: checkRecord.object(options, 'options'),
    seats: checkRecord.list(seats, 'seats', readSeat, 1, MOST_SEATS),
    ...(target !== undefined && { target: checkRecord.whole(target, 'target', 1) }),
    rounds: checkRecord.list(rounds, 'rounds', readRound, 1),
  };
}
