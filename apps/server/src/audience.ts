import type { Notices } from '@skiptable/online/protocol';
import type { Server, Socket } from 'socket.io';
import { newsFor } from './room/news.ts';
import { keysIn } from './room/state.ts';
import type { Changed } from './rooms.ts';

/** Where a connection is. Other servers can read this, so it has the token's hash and not the token. */
export interface Place {
  room?: string;
  /** `null` unless the room knows it: it has a seat, has reserved one or has lost one. */
  key?: string | null;
  seated?: boolean;
}

type Told = { [Name in keyof Notices]: (notice: Notices[Name]) => void };
type Heard = Record<string, (...args: unknown[]) => void>;
/** What servers on one Redis say to each other: that a room has more to be read. */
type Passed = { changed: (id: string) => void };
export type Io = Server<Heard, Told, Passed, Place>;
export type Client = Socket<Heard, Told, Passed, Place>;

/** A channel belongs to a token and not to a seat, so whoever has left a seat hears nothing meant for the next. */
const channel = (id: string, key: string | null) => `${id}/${key ?? 'public'}`;

export async function enter(socket: Client, place: Required<Place>) {
  for (const old of socket.rooms) if (old !== socket.id) await socket.leave(old);
  socket.data = place;
  await socket.join([place.room, channel(place.room, place.key)]);
}

/** Tells those in a room who are connected to this server. Each server tells its own. */
export function tellRoom(io: Io, { id, room, entry, before }: Changed) {
  if (!io.sockets.adapter.rooms.has(id)) return;
  const earlier = before && before.seats !== room.seats ? keysIn(before) : [];
  for (const key of new Set([...keysIn(room), null, ...earlier])) {
    const name = channel(id, key);
    if (io.sockets.adapter.rooms.has(name)) io.local.to(name).emit('news', newsFor(id, room, key, entry, before));
  }
}

/** The channel of those who follow a seat in this room from outside it. */
export const outside = (id: string) => `${id}/outside`;

export function stir(io: Io, id: string) {
  if (io.sockets.adapter.rooms.has(outside(id))) io.local.to(outside(id)).emit('stirred', { room: id });
}
