// A backup is gzipped JSON lines: a header, and then one `[key, value]` for each key of the store.
import { createReadStream, createWriteStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as v from 'valibot';
import { codeOf } from '../log.ts';
import { HEAD_KEYS } from '../store/head.ts';
import { eventOfLog } from '../store/store.ts';

const KIND = 'skip-table-backup';
const HEADER = v.object({ kind: v.literal(KIND), format: v.number(), at: v.number() });
const PAIR = v.tuple([v.string(), v.string()]);

/** How many rooms these keys of heads stand for, and how many events if there are any. */
export function tallyOf(heads: readonly string[], done: string): string {
  const events = heads.filter((key) => eventOfLog(key.slice(HEAD_KEYS.gt.length)) !== null).length;
  return `Rooms ${done}: ${heads.length - events}${events > 0 ? `, and events: ${events}` : ''}`;
}

export async function writeBackup(file: string, pairs: AsyncIterable<readonly [string, string]>) {
  async function* lines() {
    yield `${JSON.stringify({ kind: KIND, format: 1, at: Date.now() })}\n`;
    for await (const pair of pairs) yield `${JSON.stringify(pair)}\n`;
  }
  // It holds the seeds of running games.
  await pipeline(lines, createGzip(), createWriteStream(file, { mode: 0o600, flush: true }));
}

function reasonOf(error: unknown): unknown {
  const code = codeOf(error);
  if (code === 'Z_BUF_ERROR') return new Error('The backup is cut short');
  const foreign = code.startsWith('Z_') || error instanceof SyntaxError || v.isValiError(error);
  return foreign ? new Error('The file is damaged, or is not a backup of Skip Table') : error;
}

/** Yields each key and value, with the time of the backup. */
export async function* readBackup(file: string) {
  const input = createGunzip();
  createReadStream(file)
    .on('error', (error) => input.destroy(error))
    .pipe(input);
  let at: number | undefined;
  try {
    for await (const line of createInterface({ input })) {
      if (at === undefined) {
        const header = v.parse(HEADER, JSON.parse(line));
        if (header.format !== 1) throw new Error('The backup comes from a newer release');
        at = header.at;
      } else {
        const [key, value] = v.parse(PAIR, JSON.parse(line));
        yield { key, value, at };
      }
    }
  } catch (error) {
    throw reasonOf(error);
  }
  if (at === undefined) throw new Error('The backup is empty');
}
