import { checkRecord, type GameRecord, readRecord } from './record.ts';
import { RuleError } from './rule-error.ts';

// Every place that runs JavaScript has these, but the language's own typings do not.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** The most that a record's file may hold. It is more than a full online room, and three times a match to 10,000. */
export const RECORD_LIMITS = { bytes: 10_000_000, moves: 250_000, rounds: 10_000 } as const;

function checkSize({ length }: Uint8Array | string) {
  const most = RECORD_LIMITS.bytes;
  if (length > most) throw new RuleError('record-too-large', 'A record is at most 10 MB', { most });
}

function checkLength({ rounds }: GameRecord) {
  const count = rounds.reduce((sum, { moves }) => sum + moves.length, 0);
  if (count <= RECORD_LIMITS.moves && rounds.length <= RECORD_LIMITS.rounds) return;
  const most = count > RECORD_LIMITS.moves ? RECORD_LIMITS.moves : RECORD_LIMITS.rounds;
  throw new RuleError('record-too-long', 'A record has at most 250,000 moves and 10,000 rounds', { most });
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // A record starts with an ASCII character, so a zero byte gives UTF-16 away even with no byte-order mark.
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Editors and mail programs leave no-break spaces and end-of-file marks between JSON's parts. Texts are left alone. */
const tidy = (text: string) =>
  text.replace(/("(?:[^"\\]|\\.)*"?)|[^\S\n ]|[^ -\uffff\n]/g, (_, quoted) => quoted ?? ' ');

/**
 * Reads a record from a file's bytes or its text, however an editor saved it, and checks its shape.
 * One over `RECORD_LIMITS` is refused before any move is played.
 */
export function parseRecord(file: Uint8Array | string): GameRecord {
  checkSize(file);
  let data: unknown;
  try {
    data = JSON.parse(tidy(typeof file === 'string' ? file : decode(file)));
  } catch (error) {
    throw checkRecord.fault('record', `is not JSON: ${error instanceof Error ? error.message : error}`);
  }
  const record = readRecord(data);
  checkLength(record);
  return record;
}

/** The text of a record's file. It refuses one that `parseRecord` would, so that no unreadable file is written. */
export function formatRecord(record: GameRecord): string {
  checkLength(record);
  // One move to a line, so that a mail program has no long line to break.
  const text = `${JSON.stringify(record, null, 1)}\n`;
  checkSize(new TextEncoder().encode(text));
  return text;
}
