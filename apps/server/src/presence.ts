import type { Notices } from '@skiptable/online/protocol';
import { type Io, socketsIn } from './channels.ts';
import { codeOf, logError } from './log.ts';
import { presenceChange } from './room/presence-change.ts';
import { seatOf } from './room/state.ts';
import type { Rooms } from './rooms.ts';

/** The pause after telling a room, for each who was told. So a crowd that arrives costs in line with its number. */
const PAUSE_MS = 5;

/** Who is connected to each room, on any server. */
export function watchPresence(io: Io, rooms: Rooms) {
  /** The rooms that are being told, and whether each has changed again since. */
  const telling = new Map<string, boolean>();
  /** The rooms whose last count could not be told or stored. */
  const failed = new Set<string>();

  async function count(id: string): Promise<Notices['presence']> {
    const [sockets, room] = await Promise.all([socketsIn(io, id), rooms.read(id)]);
    const places = sockets.map(({ data }) => seatOf(room, data.key ?? null));
    const seats = [...new Set(places.filter((seat) => seat !== null))].sort();
    const watchers = sockets.filter((_, i) => places[i] === null);
    // Strangers cannot all see one screen, and an event's screen goes from table to table.
    const screens = room.strangers || room.event ? 0 : watchers.filter(({ data }) => data.screen).length;
    return { seats, watchers: watchers.length, ...(screens > 0 && { screens }) };
  }

  async function tell(id: string) {
    do {
      telling.set(id, false);
      const presence = await count(id);
      io.to(id).emit('presence', presence);
      await rooms.change(id, (room) => presenceChange(room, presence.seats));
      const told = Math.max(presence.watchers, io.sockets.adapter.rooms.get(id)?.size ?? 0);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS * told));
    } while (telling.get(id));
  }

  function changed(id: string) {
    if (telling.has(id)) return void telling.set(id, true);
    failed.delete(id);
    tell(id)
      .catch((error: unknown) => {
        if (codeOf(error) === 'no-room') return;
        if (io.sockets.adapter.rooms.has(id)) failed.add(id);
        logError('presence-failed')(error);
      })
      .finally(() => telling.delete(id));
  }

  return {
    changed,
    connected: async (id: string) => (await count(id)).seats,
    hasFailed: (id: string) => failed.has(id),
  };
}

export type Presence = ReturnType<typeof watchPresence>;
