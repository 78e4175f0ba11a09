import { type MatchState, recordOf } from '@skiptable/engine';
import type { App } from '../../app/app.ts';
import { replayId } from '../../profile/ids.ts';
import { solePerson } from '../../ui/names.ts';

/** The seat of a finished match's only person, if that is the viewer. A link or a file may as well hold a friend's game. */
export function ownSeatIn(end: MatchState, profile: App['profile']): number | null {
  // Its moves are in their standard form, however a file has them.
  const record = recordOf(end);
  const [id, { results }] = [replayId(record), profile.of(record.game)];
  return results.replays().some((replay) => replay.id === id) ? solePerson(record.seats) : null;
}
