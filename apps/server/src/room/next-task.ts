import { randomBytes, randomInt } from 'node:crypto';
import type { Level } from '@skiptable/engine';
import { reachable } from '../push/subscriber.ts';
import type { Change } from './entry.ts';
import { isDecided, isFinishing, isMatchFull, isPlayedOut, isStopped, isTurnFull, type RoomState } from './state.ts';
import { deadlineOf, isSlow, presentIn, waitOf } from './timing.ts';

/** What a room does next unless a person acts first, and when. At 0 it waits for nobody. */
export type Task = { readonly at: number } & (
  | { readonly type: 'think'; readonly seat: number; readonly level: Level; readonly skill?: number | undefined }
  | { readonly type: 'warn' | 'stand-in' | 'hand-over'; readonly seat: number }
  /** Whoever has not answered for a rematch by then has declined it. */
  | { readonly type: 'decline'; readonly seats: readonly number[] }
  | { readonly type: 'deal' }
  /** The event is told its table's result. */
  | { readonly type: 'report' }
  | { readonly type: 'time-up' }
);

/** The bot that stands in for a person, or takes a seat that has none. */
export const STAND_IN: Level = 'medium';

/** How many times the time for a move a live event waits for a table that all have left. Its hall may have lost its line. */
const ABANDONED_TURNS = 10;

function whenAbandoned(room: RoomState): Task | null {
  const { event, turnSeconds, stamp } = room;
  const holdsUpEvent = event && turnSeconds && !isSlow(room) && !isDecided(room);
  return holdsUpEvent ? { type: 'time-up', at: stamp + ABANDONED_TURNS * 1000 * turnSeconds } : null;
}

/** It follows from the stored entries alone, so any server can take it up after any crash. */
export function nextTask(room: RoomState): Task | null {
  const { game, seats, play, heir } = room;
  if (room.event && isDecided(room) && !room.event.reported) return { type: 'report', at: 0 };
  const wait = waitOf(room);
  const hasLapsed = play && seats[game.turn(play.state)]?.lapsed;
  const isBotsTurn = room.turn.timedOut || isTurnFull(room) || (hasLapsed && isFinishing(room));
  const at = wait && !isBotsTurn ? deadlineOf(room, wait) : 0;
  if (at === Infinity) return null;
  if (!play) return wait && heir !== null ? { type: 'hand-over', at, seat: heir } : null;
  // With nobody left to watch, the match waits for its players and is not played out behind their backs.
  if ((presentIn(room).length === 0 && !isFinishing(room)) || (wait && room.deserted)) return whenAbandoned(room);
  if (play.outcome) {
    if (wait && isPlayedOut(room)) return { type: 'decline', at, seats: wait.seats };
    return seats.some(({ ready }) => ready) ? { type: 'deal', at } : null;
  }
  if (isMatchFull(room) || isStopped(room)) return null;
  const seat = game.turn(play.state);
  const { kind = 'human', skill, away } = seats[seat] ?? {};
  if (kind !== 'human' || away || isBotsTurn)
    return { type: 'think', at, seat, level: kind === 'human' ? STAND_IN : kind, skill };
  return wait && { type: 'stand-in', at, seat };
}

/** A mover is warned with a quarter of their time left, but no earlier than this before the end. */
const MOST_WARNING_MS = 6 * 3_600_000;

/** The next task, or the warning that comes before it for a mover who can be reached. */
export function nextTaskOrWarning(room: RoomState): Task | null {
  const task = nextTask(room);
  if (task?.type !== 'stand-in' || room.timing.warned || reachable(room.seats[task.seat]).length === 0) return task;
  const at = task.at - Math.min(MOST_WARNING_MS, (1000 * (room.turnSeconds ?? 0)) / 4);
  return Date.now() < task.at ? { type: 'warn', at, seat: task.seat } : task;
}

/** What happens when a person's time is up. A stranger who misses a second turn in a row has resigned. */
export function changeAtDeadline(room: RoomState, task: Exclude<Task, { type: 'think' | 'report' }>): Change {
  switch (task.type) {
    case 'deal':
      return nextDeal(room);
    case 'decline':
      return { type: 'decline', seats: task.seats };
    case 'time-up':
      return { type: 'timeUp', away: presentIn(room) };
    case 'warn':
      return { type: 'warn', seat: task.seat };
    case 'hand-over':
      return { type: 'host', seat: task.seat };
    case 'stand-in': {
      const resigns = room.strangers && room.seats[task.seat]?.missed && !isDecided(room);
      return { type: resigns ? 'resign' : 'away', seat: task.seat, timedOut: true };
    }
  }
}

/** A new round, with a fresh secret seed. The first player moves on a seat each round, and each rematch. */
export function nextDeal({ play, first, options, seats }: RoomState): Change {
  const opener = options.first === 'random' ? randomInt(seats.length) : (options.first ?? 0);
  return {
    type: 'deal',
    seed: `~${randomBytes(16).toString('hex')}`,
    first: play ? (first + 1) % seats.length : opener,
  };
}
