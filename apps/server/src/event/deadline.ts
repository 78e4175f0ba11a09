// What a round's clock changes in an event.
import { nextSeating } from './decide.ts';
import type { Change } from './entry.ts';
import { deadlineOf, type EventState, isLeague, tablesInPlay } from './state.ts';

/** After an outage, a round has at least this long left, or its whole time if that is less. */
const GRACE_SECONDS = { evening: 300, league: 12 * 3600 };

/** The later deadline that a round is owed, if an outage ended at `upSince`, shortly before its time was up or after. */
function extendedDeadline(event: EventState, upSince: number | null): number | null {
  const [deadline, opened = Infinity] = [deadlineOf(event), event.rounds.at(-1)?.opened];
  if (deadline === null || upSince === null || upSince <= opened || tablesInPlay(event).length === 0) return null;
  const grace = Math.min(event.plan.roundSeconds ?? 0, GRACE_SECONDS[isLeague(event) ? 'league' : 'evening']);
  return upSince + 1000 * grace > deadline ? upSince + 1000 * grace : null;
}

const hasPassed = (deadline: number | null) => deadline !== null && deadline <= Date.now();

export const isClockDue = (event: EventState, upSince: number | null) =>
  upSince !== null && (hasPassed(deadlineOf(event)) || extendedDeadline(event, upSince) !== null);

export function changeByClock(event: EventState, upSince: number | null): Change | null {
  if (!isClockDue(event, upSince)) return null;
  const until = extendedDeadline(event, upSince);
  if (until !== null) return { type: 'extend', until };
  return tablesInPlay(event).length > 0 ? { type: 'timeUp' } : nextSeating(event);
}
