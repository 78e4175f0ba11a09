import { formatRecord, type GameRecord } from '@skiptable/engine';
import { packJson } from '../platform/packing.ts';

/** A record as text for a link. Throws if it is too long to be opened again. */
export function pack(record: GameRecord): string {
  formatRecord(record);
  return packJson(record);
}
