// The fair clock: nobody loses a turn without first having had the whole turn time.
import { watchingMs } from '../games.ts';
import type { Change, Entry, TableConfig } from './entry.ts';
import { hasOldRules, isDecided, isFinishing, isStopped, isUntaken, type RoomSeat, type RoomState } from './state.ts';

export interface Timing {
  /** When the present wait begins to count. */
  readonly from: number;
  /** Outages that ended by this time have been made good. */
  readonly madeGood: number;
  /** For each seat, when its table will have shown all that has happened, at the slowest speed. */
  readonly caughtUp: readonly number[];
  /** When the room was last deserted. */
  readonly stoppedAt?: number | undefined;
  /** The present wait has been started afresh once already. */
  readonly restarted?: boolean | undefined;
  /** The mover has been warned that its time will soon be up. */
  readonly warned?: true | undefined;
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
export const isSlow = ({ turnSeconds }: Pick<TableConfig, 'turnSeconds'>) =>
  turnSeconds === 0 || (turnSeconds ?? 0) > 3600;

/** The time for a move while an event's table finishes its round of turns, since all the others wait for it. */
export const lastTurnSeconds = (room: RoomState) => Math.min(room.turnSeconds || Infinity, isSlow(room) ? 86_400 : 30);

/** Here a bot plays only the turn that ran out, and the next has a clock of its own. */
export const standsInOnce = (room: RoomState) =>
  isSlow(room) || (room.strangers && !hasOldRules(room) && !isDecided(room));

const isPresent = (roomSeat: RoomSeat | undefined) => Boolean(roomSeat?.key) && !roomSeat?.away;

export const presentIn = ({ seats }: RoomState) =>
  seats.map((_, seat) => seat).filter((seat) => isPresent(seats[seat]));

/** What somebody is being kept waiting for. Those who keep them waiting cannot change it by going and coming. */
function awaited(room: RoomState): Wait['type'] | null {
  const { game, seats, play, heir } = room;
  if (!play) return heir === null || isSlow(room) ? null : 'host';
  if (play.outcome) return seats.some(({ ready }) => ready) ? 'ready' : null;
  if (isStopped(room)) return null;
  // All of an event's other tables wait for this one.
  if (isFinishing(room) || (room.event && !isSlow(room) && !isDecided(room))) return 'move';
  const mover = game.turn(play.state);
  if (isUntaken(seats[mover])) return null;
  // A person whom nobody is waiting for may take their time.
  return presentIn(room).some((seat) => seat !== mover && !seats[seat]?.lapsed) ? 'move' : null;
}

/** `null` while the room waits for nobody. */
export function waitOf(room: RoomState): Wait | null {
  const { game, seats, play } = room;
  const type = awaited(room);
  if (!type || !play) return type && { type, seats: [] };
  const owes = (seat: number) =>
    type === 'move' ? seat === game.turn(play.state) : !seats[seat]?.ready && !seats[seat]?.declined;
  const owing = presentIn(room).filter(owes);
  return owing.length > 0 ? { type, seats: owing } : null;
}

/** When the room stops waiting, which with no clock is never. The time that it takes to watch what has happened is nobody's own. */
export function deadlineOf({ timing: { from, caughtUp }, turnSeconds }: RoomState, { type, seats }: Wait): number {
  const start = Math.max(from, ...seats.map((seat) => caughtUp[seat] ?? 0));
  return start + (type === 'host' ? HOST_MS : (turnSeconds || Infinity) * 1000);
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
  upSince + GRACE_MS - Math.max(0, (turnSeconds ?? 0) * 1000 - SLOW_GRACE_MS);

/** The timing after an entry. A clock starts afresh with each move, when it is set, and whenever somebody begins to wait. */
export function timingAfter(before: RoomState, after: RoomState, entry: Entry): Timing {
  const timing = { ...before.timing, caughtUp: caughtUpAfter(after, entry) };
  const { from, stoppedAt = entry.at } = timing;
  if (entry.type === 'deserted') return { ...timing, stoppedAt: entry.at };
  if (entry.type === 'warn') return { ...timing, warned: true };
  if (entry.type === 'resume') {
    if (entry.keepsTime) return { ...timing, from: from + entry.at - stoppedAt };
    // A slow room may hear of an outage days after it.
    const restart = Math.max(isSlow(after) ? from : entry.at, restartAfter(after, entry.upSince));
    return { ...timing, from: restart, madeGood: entry.upSince, restarted: timing.restarted || before.deserted };
  }
  const goesOn = !['move', 'clock', 'timeUp'].includes(entry.type) && awaited(before) === awaited(after);
  return goesOn ? timing : { ...timing, from: Math.max(from, entry.at), restarted: false, warned: undefined };
}

/** An outage is charged to nobody: a clock that ran into the last one, or into the grace after it, starts again. */
export function resumeAfterOutage(room: RoomState, serverUpSince: number | null): Change | null {
  const wait = waitOf(room);
  if (serverUpSince === null || room.deserted || !wait || deadlineOf(room, wait) === Infinity) return null;
  const upSince = Math.max(serverUpSince, room.wentBack ?? 0);
  const { from, madeGood } = room.timing;
  return madeGood < upSince && from < restartAfter(room, upSince) ? { type: 'resume', upSince } : null;
}
