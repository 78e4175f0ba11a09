import { renameSync, writeFileSync } from 'node:fs';
import { formatRecord, type GameRecord } from '@skiptable/engine';
import { shortName } from './report.ts';
import type { Player } from './seats.ts';

/** A record's file, in which bots have names that fit. */
export function recordText(record: GameRecord, players: readonly Player[]): string {
  const seats = record.seats.map((seat, i) => {
    const player = players[i];
    return player && 'bot' in player ? { ...seat, name: shortName(player.name ?? '') } : seat;
  });
  return formatRecord({ ...record, seats });
}

/** A reader finds the old text or the new, and never half of it. */
export function replaceFile(file: string, text: string) {
  writeFileSync(`${file}.new`, text);
  renameSync(`${file}.new`, file);
}
