// A room's state as text, so that opening it need not replay its whole log. It can always be made again from that.
import { takeMove } from '@skiptable/engine';
import { findGame } from '../games.ts';
import { type PackedMatch, packMatch, unpackMatch } from './match-history.ts';
import { keysIn, type RoomState } from './state.ts';

/** Raise it with any change to `RoomState`, to the engine's states, or to what entries do. Other formats are passed over. */
const SNAPSHOT_FORMAT = 3;

export interface Snapshot {
  readonly format: number;
  /** The entry that it ends with, as that is stored. If the log has another in that place, the snapshot is of no use. */
  readonly last: string;
  readonly keys: readonly string[];
  readonly game: string;
  readonly room: Omit<RoomState, 'game' | 'play' | 'trail' | 'wentBack'>;
  /** The trail's first moment, and the moves that lead on from it. */
  readonly start?: PackedMatch | undefined;
  readonly moves: readonly NonNullable<PackedMatch['move']>[];
}

export function formatSnapshot(state: RoomState, last: string): string {
  const {
    game,
    play: _,
    wentBack: __,
    trail: [start, ...later],
    ...room
  } = state;
  const snapshot: Snapshot = {
    format: SNAPSHOT_FORMAT,
    last,
    keys: [...keysIn(state)],
    game: game.id,
    room,
    start: start && packMatch(start),
    moves: later.flatMap(({ move }) => move ?? []),
  };
  return JSON.stringify(snapshot);
}

/** `null` if there is none that this release can use. */
export function parseSnapshot(text: string | null): Snapshot | null {
  try {
    const snapshot: Snapshot | null = JSON.parse(text ?? 'null');
    return snapshot?.format === SNAPSHOT_FORMAT && snapshot.room.seq > 0 ? snapshot : null;
  } catch {
    return null;
  }
}

export function roomFromSnapshot({ game: id, room, start, moves }: Snapshot): RoomState {
  const { game } = findGame(id);
  if (!start) return { ...room, game, play: null, trail: [] };
  let play = unpackMatch(start);
  const trail = [play];
  for (const move of moves) {
    play = takeMove(game, play, move);
    trail.push(play);
  }
  return { ...room, game, play, trail };
}
