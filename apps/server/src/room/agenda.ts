import { randomBytes, randomInt } from 'node:crypto';
import type { Level } from '@skiptable/engine';
import type { Change } from './entry.ts';
import type { RoomState } from './state.ts';
import { deadlineOf, needsAllVotes, presentIn, waitOf } from './timing.ts';

/** What a room does next unless a person acts first, and when. At 0 it waits for nobody. */
export type Task = { readonly at: number } & (
  | { readonly type: 'think'; readonly seat: number; readonly level: Level; readonly skill?: number | undefined }
  | { readonly type: 'stand-in' | 'hand-over'; readonly seat: number }
  | { readonly type: 'deal' }
);

const STAND_IN: Level = 'medium';

/** It follows from the stored entries alone, so any server can take it up after any crash. */
export function agenda(room: RoomState): Task | null {
  const { game, seats, play, heir } = room;
  const wait = waitOf(room);
  const at = wait ? deadlineOf(room, wait) : 0;
  if (at === Infinity) return null;
  if (!play) return wait && heir !== null ? { type: 'hand-over', at, seat: heir } : null;
  // With nobody left to watch, the match waits for its players and is not played out behind their backs.
  if (presentIn(room).length === 0 || (wait && room.deserted)) return null;
  if (play.outcome) {
    const votes = seats.filter(({ ready }) => ready).length;
    return votes >= (needsAllVotes(room) ? seats.length : 1) ? { type: 'deal', at } : null;
  }
  const seat = game.turn(play.state);
  const { kind = 'human', skill, away } = seats[seat] ?? {};
  if (kind !== 'human' || away) return { type: 'think', at, seat, level: kind === 'human' ? STAND_IN : kind, skill };
  return wait && { type: 'stand-in', at, seat };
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
