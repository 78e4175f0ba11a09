// Changes that are no part of play are rate-limited by seat, so that nobody can fill the store with them.
import { RuleError } from '@skiptable/engine';
import type { Change, Entry } from './entry.ts';
import type { RoomState } from './state.ts';

/** A seat earns one change a second, and may be this far ahead: a name is sent as it is typed. */
const EACH_MS = 1000;
const AHEAD_MS = 200 * EACH_MS;

/** The seat whose limit a change counts against. Giving something up is free, since it can only follow having taken it. */
function payerOf({ host }: RoomState, change: Change): number | null {
  switch (change.type) {
    case 'configure':
    case 'swap':
    case 'clock':
      return host;
    case 'notify':
      return change.subscriber && !change.lapsed ? change.seat : null;
    case 'sit':
    case 'reserve':
    case 'back':
    case 'ready':
    case 'invite':
      return change.seat;
    default:
      return null;
  }
}

export function checkChangeLimit(room: RoomState, entry: Entry) {
  const seat = payerOf(room, entry);
  if (seat !== null && (room.paidUntil[seat] ?? 0) > entry.at + AHEAD_MS) {
    throw new RuleError('too-fast', 'A seat may make one such change a second', { most: 1 });
  }
}

/** What each seat has used of its limit after an entry. A deal resets them all. */
export function paidUntilAfter(room: RoomState, entry: Entry): RoomState['paidUntil'] {
  const seat = payerOf(room, entry);
  if (seat === null) return entry.type === 'deal' ? {} : room.paidUntil;
  const from = Math.min(Math.max(room.paidUntil[seat] ?? 0, entry.at), entry.at + AHEAD_MS);
  return { ...room.paidUntil, [seat]: from + EACH_MS };
}
