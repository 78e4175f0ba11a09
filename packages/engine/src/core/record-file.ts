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

function notUtf8() {
  const message = 'The file is not UTF-8. Save it again with the encoding UTF-8';
  return new RuleError('bad-record', message, { field: 'record', reason: 'not-utf8' });
}

/** The file's text, without its byte-order mark. */
function textOf(file: Uint8Array | string): string {
  if (typeof file === 'string') return file.replace(/^\ufeff/, '');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(file);
  } catch {
    throw notUtf8();
  }
}

/**
 * Reads a record from a file's text, or its bytes in UTF-8, and checks its shape. A byte-order mark is allowed.
 * One over `RECORD_LIMITS` is refused before any move is played.
 */
export function parseRecord(file: Uint8Array | string): GameRecord {
  checkSize(file);
  const text = textOf(file);
  // UTF-16 with no mark can pass for UTF-8, but has zero bytes, which JSON never does.
  if (text.includes('\0')) throw notUtf8();
  let data: unknown;
  try {
    data = JSON.parse(text);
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
