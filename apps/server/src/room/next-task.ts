import { randomBytes, randomInt } from 'node:crypto';
import type { Level } from '@skiptable/engine';
import type { Change } from './entry.ts';
import { isDecided, isMatchFull, isPlayedOut, isTurnFull, type RoomState } from './state.ts';
import { deadlineOf, presentIn, waitOf } from './timing.ts';

/** What a room does next unless a person acts first, and when. At 0 it waits for nobody. */
export type Task = { readonly at: number } & (
  | { readonly type: 'think'; readonly seat: number; readonly level: Level; readonly skill?: number | undefined }
  | { readonly type: 'stand-in' | 'hand-over'; readonly seat: number }
  /** Whoever has not answered for a rematch by then has declined it. */
  | { readonly type: 'decline'; readonly seats: readonly number[] }
  | { readonly type: 'deal' }
);

/** The bot that stands in for a person, or takes a seat that has none. */
export const STAND_IN: Level = 'medium';

/** It follows from the stored entries alone, so any server can take it up after any crash. */
export function nextTask(room: RoomState): Task | null {
  const { game, seats, play, heir } = room;
  const wait = waitOf(room);
  const isBotsTurn = room.turn.timedOut || isTurnFull(room);
  const at = wait && !isBotsTurn ? deadlineOf(room, wait) : 0;
  if (at === Infinity) return null;
  if (!play) return wait && heir !== null ? { type: 'hand-over', at, seat: heir } : null;
  // With nobody left to watch, the match waits for its players and is not played out behind their backs.
  if (presentIn(room).length === 0 || (wait && room.deserted)) return null;
  if (play.outcome) {
    if (wait && isPlayedOut(room)) return { type: 'decline', at, seats: wait.seats };
    return seats.some(({ ready }) => ready) ? { type: 'deal', at } : null;
  }
  if (isMatchFull(room)) return null;
  const seat = game.turn(play.state);
  const { kind = 'human', skill, away } = seats[seat] ?? {};
  if (kind !== 'human' || away || isBotsTurn)
    return { type: 'think', at, seat, level: kind === 'human' ? STAND_IN : kind, skill };
  return wait && { type: 'stand-in', at, seat };
}

/** What happens when a person's time is up. A stranger who misses a second turn in a row has resigned. */
export function changeAtDeadline(room: RoomState, task: Exclude<Task, { type: 'think' }>): Change {
  switch (task.type) {
    case 'deal':
      return nextDeal(room);
    case 'decline':
      return { type: 'decline', seats: task.seats };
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
