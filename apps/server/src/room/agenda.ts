import { randomBytes } from 'node:crypto';
import type { Level } from '@skiptable/engine';
import type { Change } from './entry.ts';
import type { RoomState } from './state.ts';

/** What a room does next unless a person acts first, and when. */
export type Task = { readonly at: number } & (
  | { readonly type: 'think'; readonly seat: number; readonly level: Level }
  | { readonly type: 'stand-in'; readonly seat: number }
  | { readonly type: 'deal' }
);

const STAND_IN: Level = 'medium';

/** It follows from the stored entries alone, so any server can take it up after any crash. */
export function agenda({ game, seats, play, since, turnSeconds }: RoomState): Task | null {
  const present = seats.filter(({ key, away }) => key && !away);
  // With nobody left to watch, the match waits for its players and is not played out behind their backs.
  if (!play || present.length === 0) return null;
  const deadline = since + turnSeconds * 1000;
  if (play.outcome) {
    if (!seats.some(({ ready }) => ready)) return null;
    return { type: 'deal', at: present.every(({ ready }) => ready) ? 0 : deadline };
  }
  const seat = game.turn(play.state);
  const { kind = 'human', away } = seats[seat] ?? {};
  if (kind !== 'human' || away) return { type: 'think', at: 0, seat, level: kind === 'human' ? STAND_IN : kind };
  // A person whom nobody is waiting for may take their time.
  return present.length > 1 ? { type: 'stand-in', at: deadline, seat } : null;
}

/** A new round, with a fresh secret seed. The first player moves on a seat each round, and each rematch. */
export const nextDeal = ({ play, options, seats }: RoomState): Change => ({
  type: 'deal',
  seed: `~${randomBytes(16).toString('hex')}`,
  first: play ? (play.round.first + 1) % seats.length : (options.first ?? 0),
});
