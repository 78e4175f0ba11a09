// How a table stands for its player, and where that puts it in the list.
import type { Glance } from '@skiptable/online';
import { resultOf } from '../results.ts';

/** In the order in which they are listed. */
const STANDINGS = [
  'turn',
  'start',
  'next',
  'rematch',
  'away',
  'theirs',
  'others',
  'asked',
  'lobby',
  'won',
  'lost',
] as const;

export function standingOf({ room, seat, waits, turn }: Glance): (typeof STANDINGS)[number] {
  const result = resultOf(room);
  if (room.match === 0) return waits ? 'start' : 'lobby';
  if (result && room.seats[seat]?.ready) return 'asked';
  if (result) return waits ? 'rematch' : result.winners.includes(seat) ? 'won' : 'lost';
  if (room.seats[seat]?.away) return 'away';
  if (turn === null) return waits ? 'next' : 'others';
  return waits ? 'turn' : 'theirs';
}

/** Those that wait for the player come first, the one with least time left at their head. Then the latest. */
export function inOrder(glances: Iterable<Glance>): Glance[] {
  const urgency = ({ waits, msLeft }: Glance) => (waits && msLeft !== null ? msLeft : Number.MAX_SAFE_INTEGER);
  const rank = (glance: Glance) => STANDINGS.indexOf(standingOf(glance));
  return [...glances].sort((a, b) => rank(a) - rank(b) || urgency(a) - urgency(b) || b.stamp - a.stamp);
}
