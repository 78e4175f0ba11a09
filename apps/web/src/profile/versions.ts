// The versions of a match in progress, and which of two is further.
import { type GameRecord, readRecord } from '@skiptable/engine';
import * as v from 'valibot';
import { TIME } from './fields.ts';
import { later, timeAfter } from './store/joins.ts';

function isRecord(data: unknown): boolean {
  try {
    return Boolean(readRecord(data));
  } catch {
    return false;
  }
}

export const VERSION = v.looseObject({
  /** When it was last on a table. */
  at: TIME,
  record: v.custom<GameRecord>(isRecord),
  /** All that has been done in it, once a move has been taken back. So an undo takes a match further too. */
  log: v.optional(v.array(v.string())),
});

export type Version = v.InferOutput<typeof VERSION>;

const stepsOf = ({ rounds }: GameRecord) => rounds.flatMap(({ seed, moves }) => [seed, ...moves]);
const startsWith = (steps: readonly string[], start: readonly string[]) => start.every((step, i) => step === steps[i]);

const stepsDone = ({ log, record }: Version) => log ?? stepsOf(record);

/** All that has been done in a version, as a text. That of one which has gone on from it starts with the same. */
export const logOf = (version: Version) => `${stepsDone(version).join(' ')} `;

export const isSameLog = (a: Version, b: Version) => logOf(a) === logOf(b);

/** Whether a version has gone the same way as a log, less far or further. */
export const isOnWayOf = (version: Version, log: string) =>
  log.startsWith(logOf(version)) || logOf(version).startsWith(log);

/** Whether a record is the same deal, as far as the other or further. */
export const goesOnFrom = (record: GameRecord, earlier: GameRecord) => startsWith(stepsOf(record), stepsOf(earlier));

/** The version that a move, a deal or an undo makes of another. */
export function nextVersion(before: Version | undefined, record: GameRecord, newest: number): Version {
  const next = { ...before, at: timeAfter(newest), record };
  if (!before) return next;
  const [old, steps] = [stepsOf(before.record), stepsOf(record)];
  const firstUndone = old.findIndex((step, i) => step !== steps[i]);
  if (firstUndone >= 0)
    return { ...next, log: [...stepsDone(before), `undo:${firstUndone}`, ...steps.slice(firstUndone)] };
  return { ...next, log: before.log && [...before.log, ...steps.slice(old.length)] };
}

/** Those that no other has gone on from: one, or more if the match went different ways. */
export function furthest(versions: readonly Version[]): Version[] {
  const byLog = new Map<string, Version>();
  for (const version of versions) {
    const log = logOf(version);
    byLog.set(log, later(version, byLog.get(log) ?? version));
  }
  const logs = [...byLog.keys()].sort();
  return logs.flatMap((log, i) => (logs[i + 1]?.startsWith(log) ? [] : (byLog.get(log) ?? [])));
}
