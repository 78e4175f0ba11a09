import type { Notices } from '@skiptable/online/protocol';
import type { Server, Socket } from 'socket.io';
import { logFault } from './log.ts';
import type { Entry } from './room/entry.ts';
import { newsFor } from './room/news.ts';
import { type RoomState, seatOf } from './room/state.ts';

/** Where a connection is. Other servers can read this, so it has the token's hash and not the token. */
export interface Place {
  room?: string;
  key?: string | null;
}

type Told = { [Name in keyof Notices]: (notice: Notices[Name]) => void };
type Heard = Record<string, (...args: unknown[]) => void>;
export type Io = Server<Heard, Told, Record<never, never>, Place>;
export type Client = Socket<Heard, Told, Record<never, never>, Place>;

/** A channel belongs to a token and not to a seat, so whoever has left a seat hears nothing meant for the next. */
const channel = (id: string, key: string | null) => `${id}/${key ?? 'public'}`;

export async function enter(socket: Client, id: string, key: string | null) {
  for (const old of socket.rooms) if (old !== socket.id) await socket.leave(old);
  socket.data = { room: id, key };
  await socket.join([id, channel(id, key)]);
}

export function tellEntry(io: Io, id: string, room: RoomState, entry: Entry, before: RoomState | null) {
  room.seats.forEach(({ key }, seat) => {
    if (key) io.to(channel(id, key)).emit('news', newsFor(id, room, seat, entry, before));
  });
  io.to(channel(id, null)).emit('news', newsFor(id, room, null, entry, before));
}

/** Tells a room who is connected to it, on any server. */
export function tellPresence(io: Io, id: string, read: (id: string) => Promise<RoomState>) {
  async function tell() {
    const [sockets, room] = await Promise.all([io.in(id).fetchSockets(), read(id).catch(() => null)]);
    if (!room) return;
    const places = sockets.map(({ data }) => seatOf(room, data.key ?? null));
    const seats = [...new Set(places.filter((seat) => seat !== null))].sort();
    io.to(id).emit('presence', { seats, watchers: places.filter((seat) => seat === null).length });
  }
  tell().catch(logFault('presence-failed'));
}
