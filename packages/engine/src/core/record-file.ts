import { checkRecord, type GameRecord, readRecord } from './record.ts';
import { RuleError } from './rule-error.ts';

// Every place that runs JavaScript has this, but the language's own typings do not.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

const MOST_BYTES = 1_000_000;
const MOST_MOVES = 50_000;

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
  text.replace(/("(?:[^"\\]|\\.)*"?)|[^\S\n]|[^ -\uffff\n]/g, (_, quoted) => quoted ?? ' ');

/**
 * Reads a record from a file's bytes or its text, however an editor saved it, and checks its shape.
 * One over 1 MB or 50,000 moves is refused before any move is played.
 */
export function parseRecord(file: Uint8Array | string): GameRecord {
  if (file.length > MOST_BYTES)
    throw new RuleError('record-too-large', 'A record is at most 1 MB', { most: MOST_BYTES });
  let data: unknown;
  try {
    data = JSON.parse(tidy(typeof file === 'string' ? file : decode(file)));
  } catch (error) {
    throw checkRecord.fault('record', `is not JSON: ${error instanceof Error ? error.message : error}`);
  }
  const record = readRecord(data);
  if (record.rounds.reduce((sum, { moves }) => sum + moves.length, 0) > MOST_MOVES) {
    throw new RuleError('record-too-long', 'A record has at most 50,000 moves', { most: MOST_MOVES });
  }
  return record;
}
