// Between an event and its tables' rooms: what the one makes of the other.
import { tidyName } from '@skiptable/engine';
import type { Change as RoomChange } from '../room/entry.ts';
import { FORMAT } from '../room/entry.ts';
import { nextDeal, STAND_IN } from '../room/next-task.ts';
import { raceIn } from '../room/result.ts';
import { isDecided, isGone, type RoomState } from '../room/state.ts';
import { presentIn } from '../room/timing.ts';
import type { Seating, TableResult } from './entry.ts';
import type { EventState } from './state.ts';

/** The opening of one of the present round's rooms. */
export function openingOf(id: string, { plan, players, rounds }: EventState, table: Seating): RoomChange {
  const { game, options, turnSeconds } = plan;
  const seated = table.players.map((player) => {
    const { key, name, face, devices } = players[player ?? -1] ?? {};
    return key ? { key, name, face, devices } : null;
  });
  return {
    type: 'open',
    format: FORMAT,
    game,
    table: { seats: seated.map((one) => (one ? 'human' : STAND_IN)), options, turnSeconds },
    event: { id, round: rounds.length, table: 1 + (rounds.at(-1)?.tables.indexOf(table) ?? 0), players: seated },
  };
}

/** Somebody who has been playing may only be reloading, and keeps their last turn. */
function timeUp(room: RoomState, connected: readonly number[]): RoomChange {
  const hasGone = (seat: number) => !connected.includes(seat) && (room.deserted || !room.players[seat]?.moved);
  return { type: 'timeUp', away: presentIn(room).filter(hasGone) };
}

/** The next thing that a table's room has yet to be told by its event, if there is any. */
export function changeFor(
  room: RoomState,
  event: EventState,
  table: Seating,
  connected: readonly number[],
): RoomChange | null {
  if (!room.play) return nextDeal(room);
  if (isDecided(room)) return null;
  if (event.rounds.at(-1)?.timeUp && !room.event?.timeUp) return timeUp(room, connected);
  for (const [seat, { key, name, face, person }] of room.seats.entries()) {
    const player = event.players[table.players[seat] ?? -1];
    if (!key || !player) continue;
    if (player.status !== 'playing')
      return { type: 'resign', seat, ...(player.stoppedByOrganiser && { removed: true }) };
    if (tidyName(player.name) !== (name ?? '') || player.face !== face)
      return { type: 'sit', seat, key, name: player.name, face: player.face, person };
  }
  return null;
}

/** Each seat's count and progress as they stand. */
export function countsIn(room: RoomState) {
  const race = room.play ? raceIn(room, room.play) : [];
  return race.map(({ count, progress }) => ({ count, progress: Math.round(100 * progress) / 100 }));
}

export const VOID: TableResult = { ending: 'void', seats: [] };

/** A table's result as its event stores it, once the room has one. */
export function resultIn(room: RoomState): TableResult | null {
  const [result] = room.results;
  if (!result) return null;
  const { places = [], counts = [], forfeits, conceded, stopped } = result;
  const seats = countsIn(room).map(({ progress }, seat) => {
    const forfeit = forfeits?.find((one) => one.seat === seat)?.why;
    const absent = (forfeit === 'bot-played' && !room.players[seat]?.moved && isGone(room.seats[seat])) || undefined;
    return { place: places[seat] ?? 0, count: counts[seat] ?? 0, progress, forfeit, absent };
  });
  return { ending: stopped ? 'time' : conceded ? 'conceded' : 'played', seats };
}
