import type { Notices } from '@skiptable/online/protocol';
import type { Server, Socket } from 'socket.io';
import { newsFor } from './room/client-messages.ts';
import { keysIn } from './room/state.ts';
import type { RoomChanged } from './rooms.ts';

/** Where a connection is. Other servers can read this, so it has the token's hash and not the token. */
export interface SocketData {
  room?: string;
  /** `null` unless the room knows it: it has a seat, has reserved one or has lost one. */
  key?: string | null;
  seated?: boolean;
  /** A watcher that all of the players can see. */
  screen?: boolean | undefined;
  /** Its player is not looking at the table. */
  hidden?: boolean | undefined;
}

type ToClient = { [Name in keyof Notices]: (notice: Notices[Name]) => void };
type FromClient = Record<string, (...args: unknown[]) => void>;
/** What servers on one Redis say to each other: that a room or an event has more to be read. */
type BetweenServers = Record<'changed' | 'eventChanged', (id: string) => void>;
export type Io = Server<FromClient, ToClient, BetweenServers, SocketData>;
export type Client = Socket<FromClient, ToClient, BetweenServers, SocketData>;

/** A channel belongs to a token and not to a seat, so whoever has left a seat hears nothing meant for the next. */
const channel = (id: string, key: string | null) => `${id}/${key ?? 'public'}`;

export async function joinChannels(socket: Client, place: Required<Pick<SocketData, 'room' | 'key' | 'seated'>>) {
  for (const old of socket.rooms) if (old !== socket.id) await socket.leave(old);
  socket.data = { ...socket.data, ...place };
  await socket.join([place.room, channel(place.room, place.key)]);
}

/** The connections in a channel, on any server. If another server does not answer, its own are as good as gone. */
export const socketsIn = (io: Io, name: string): Promise<readonly { readonly data: SocketData }[]> =>
  io
    .in(name)
    .fetchSockets()
    .catch(() => io.local.in(name).fetchSockets());

/** Whether the holder of a key is looking at the room's table, on any device. */
export const isLooking = async (io: Io, id: string, key: string) =>
  (await socketsIn(io, channel(id, key))).some(({ data }) => !data.hidden);

/** Tells those in a room who are connected to this server. Each server tells its own. */
export function broadcastChange(io: Io, { id, room, entry, before }: RoomChanged) {
  if (!io.sockets.adapter.rooms.has(id)) return;
  const earlier = before && before.seats !== room.seats ? keysIn(before) : [];
  for (const key of new Set([...keysIn(room), null, ...earlier])) {
    const name = channel(id, key);
    if (io.sockets.adapter.rooms.has(name)) io.local.to(name).emit('news', newsFor(id, room, key, entry, before));
  }
}

/** The channel of those who follow a seat in this room from outside it. */
export const followersChannel = (id: string) => `${id}/outside`;

export function notifyFollowers(io: Io, id: string) {
  if (io.sockets.adapter.rooms.has(followersChannel(id)))
    io.local.to(followersChannel(id)).emit('stirred', { room: id });
}

/** The channel of those who follow a person's invitations. */
export const personChannel = (person: string) => `person/${person}`;
