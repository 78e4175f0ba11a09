import type { Notices } from '@skiptable/online/protocol';
import type { Server, Socket } from 'socket.io';
import type { Entry } from './room/entry.ts';
import { newsFor } from './room/news.ts';
import type { RoomState } from './room/state.ts';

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

/** Tells everybody in a room of an entry; with no entry, of the whole room. */
export function tellRoom(io: Io, id: string, room: RoomState, entry?: Entry, before?: RoomState | null) {
  room.seats.forEach(({ key }, seat) => {
    if (key) io.to(channel(id, key)).emit('news', newsFor(id, room, seat, entry, before));
  });
  io.to(channel(id, null)).emit('news', newsFor(id, room, null, entry, before));
}
