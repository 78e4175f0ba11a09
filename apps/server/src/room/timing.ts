// The fair clock: nobody loses a turn without first having had the whole turn time.
import { watchingMs } from '../games.ts';
import type { Change, Entry, Table } from './entry.ts';
import type { Chair, RoomState } from './state.ts';

export interface Timing {
  /** When the present wait begins to count. */
  readonly from: number;
  /** Outages that ended by this time have been made good. */
  readonly madeGood: number;
  /** For each seat, when its table will have shown all that has happened, at the slowest speed. */
  readonly caughtUp: readonly number[];
}

/** What a room's clock runs for, and the seats that it runs against. */
interface Wait {
  readonly type: 'move' | 'ready' | 'host';
  readonly seats: readonly number[];
}

/** How long a lobby waits for its host. */
const HOST_MS = 30_000;
/** After an outage, players get this long to reconnect before any clock runs. */
const GRACE_MS = 10_000;
/** After an outage, a slow turn has at least this long left. */
const SLOW_GRACE_MS = 12 * 3_600_000;
/** A table skips what is older than one round of turns, so nobody is further behind than this. */
const MOST_BEHIND_MS = 180_000;

/** Friends who are not there at the same time: leaving keeps the seat, and nobody need be connected. */
export const isSlow = ({ turnSeconds }: Pick<Table, 'turnSeconds'>) => turnSeconds === 0 || turnSeconds > 3600;

/** Nobody is dealt into a rematch with a stranger unasked, and no bot takes a stranger's place in one. */
export const needsAllVotes = ({ strangers, play }: RoomState) => strangers && Boolean(play?.standing.outcome);

const isPresent = (chair: Chair | undefined) => Boolean(chair?.key) && !chair?.away;

export const presentIn = ({ seats }: RoomState) =>
  seats.map((_, seat) => seat).filter((seat) => isPresent(seats[seat]));

/** `null` while the room waits for nobody. */
export function waitOf(room: RoomState): Wait | null {
  const { game, seats, play, heir } = room;
  if (!play) return heir === null || isSlow(room) ? null : { type: 'host', seats: [] };
  const present = presentIn(room);
  if (play.outcome) {
    const slow = needsAllVotes(room) ? [] : present.filter((seat) => !seats[seat]?.ready);
    return slow.length > 0 && seats.some(({ ready }) => ready) ? { type: 'ready', seats: slow } : null;
  }
  const mover = game.turn(play.state);
  // A person whom nobody is waiting for may take their time.
  const isAwaited = present.some((seat) => seat !== mover && !seats[seat]?.lapsed);
  return isAwaited && present.includes(mover) ? { type: 'move', seats: [mover] } : null;
}

/** When the room stops waiting, which with no clock is never. The time that it takes to watch what has happened is nobody's own. */
export function deadlineOf({ timing: { from, caughtUp }, turnSeconds }: RoomState, { type, seats }: Wait): number {
  if (turnSeconds === 0) return Infinity;
  const start = Math.max(from, ...seats.map((seat) => caughtUp[seat] ?? 0));
  return start + (type === 'host' ? HOST_MS : turnSeconds * 1000);
}

function caughtUpAfter({ game, seats, play, timing }: RoomState, entry: Entry): readonly number[] {
  if (!play || (entry.type !== 'move' && entry.type !== 'deal')) return timing.caughtUp;
  const ms = watchingMs(game.id, play.events);
  const ownMover = entry.type === 'move' && !entry.byBot ? play.move?.seat : null;
  return seats.map((_, seat) => {
    // Whoever makes a move has seen all before it.
    const before = seat === ownMover ? 0 : (timing.caughtUp[seat] ?? 0);
    return Math.min(Math.max(entry.at, before) + ms, entry.at + MOST_BEHIND_MS);
  });
}

/** From when a clock counts after an outage. A slow one is not made whole, or a daily restart would stop it for good. */
const restartAfter = ({ turnSeconds }: RoomState, upSince: number) =>
  upSince + GRACE_MS - Math.max(0, turnSeconds * 1000 - SLOW_GRACE_MS);

/** The timing after an entry. A clock starts afresh with each move, and whenever it had not been running. */
export function timed(before: RoomState, after: RoomState, entry: Entry): Timing {
  const { from, madeGood } = before.timing;
  const caughtUp = caughtUpAfter(after, entry);
  if (entry.type === 'resume') {
    // A slow room may hear of an outage days after it.
    return {
      from: Math.max(isSlow(after) ? from : entry.at, restartAfter(after, entry.upSince)),
      madeGood: entry.upSince,
      caughtUp,
    };
  }
  const goesOn = entry.type !== 'move' && waitOf(before)?.type === waitOf(after)?.type;
  return { from: goesOn ? from : Math.max(from, entry.at), madeGood, caughtUp };
}

/** An outage is charged to nobody: a clock that ran into the last one, or into the grace after it, starts again. */
export function resumption(room: RoomState, serverUpSince: number | null): Change | null {
  if (serverUpSince === null || room.deserted || room.turnSeconds === 0 || !waitOf(room)) return null;
  const upSince = Math.max(serverUpSince, room.wentBack ?? 0);
  const { from, madeGood } = room.timing;
  return madeGood < upSince && from < restartAfter(room, upSince) ? { type: 'resume', upSince } : null;
}
