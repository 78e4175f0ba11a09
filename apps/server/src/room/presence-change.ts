import type { Change } from './entry.ts';
import { isFinishing, type RoomState } from './state.ts';
import { isSlow, presentIn, waitOf } from './timing.ts';

/** Who is next in line, if the host is not connected. */
function nextHostOf({ host, heir, seats }: RoomState, connected: readonly number[]): number | null {
  const guests = connected.includes(host) ? [] : connected.filter((seat) => seats[seat]?.key);
  return guests.find((guest) => guest === heir) ?? guests[0] ?? null;
}

/**
 * Nobody can tell an outage from a player who has hung up, so they get the benefit of the doubt once. After that the
 * clock starts afresh only if somebody else is back too.
 */
function resumeFor(room: RoomState, connected: readonly number[]): Change {
  const owing = waitOf(room)?.seats ?? [];
  const keepsTime = room.timing.restarted && connected.every((seat) => owing.includes(seat));
  return { type: 'resume', upSince: Date.now(), ...(keepsTime && { keepsTime }) };
}

/** What it changes in a room that these seats, and no others, are connected. */
export function presenceChange(room: RoomState, connected: readonly number[]): Change | null {
  if (isSlow(room) || isFinishing(room)) return null;
  if (!room.play) {
    const seat = nextHostOf(room, connected);
    return seat === room.heir ? null : { type: 'heir', seat };
  }
  if (connected.length > 0) return room.deserted ? resumeFor(room, connected) : null;
  const hasClock = presentIn(room).length > 1 || waitOf(room) !== null;
  return hasClock && !room.deserted ? { type: 'deserted' } : null;
}
