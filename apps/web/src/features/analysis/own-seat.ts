import type { GameRecord } from '@skiptable/engine';
import type { App } from '../../app/app.ts';
import { replayId } from '../../profile/ids.ts';
import { solePerson } from '../../ui/names.ts';

/** The seat of a record's only person, if that is the viewer. A link or a file may as well hold a friend's game. */
export function ownSeatIn(record: GameRecord, profile: App['profile']): number | null {
  const [id, { results }] = [replayId(record), profile.of(record.game)];
  return results.replays().some((replay) => replay.id === id) ? solePerson(record.seats) : null;
}
