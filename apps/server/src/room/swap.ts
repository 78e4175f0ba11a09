import type { RoomState } from './state.ts';

/** The lobby after two seats change places. All that belongs to a player goes along: the host's part, the start, a handicap. */
export function swapped(room: RoomState, [one, other]: readonly [number, number]): RoomState {
  const moved = (seat: number) => (seat === one ? other : seat === other ? one : seat);
  const reorder = <T>(list: readonly T[]) => list.map((item, seat) => list[moved(seat)] ?? item);
  const lists = Object.entries(room.options).flatMap(([name, value]) =>
    Array.isArray(value) && 'perSeat' in (room.game.ownOptions?.[name] ?? {}) ? [[name, reorder(value)]] : [],
  );
  const { first = 0 } = room.options;
  return {
    ...room,
    seats: reorder(room.seats),
    options: { ...room.options, ...Object.fromEntries(lists), first: first === 'random' ? first : moved(first) },
    host: moved(room.host),
    heir: room.heir === null ? null : moved(room.heir),
    swaps: room.swaps + 1,
  };
}
