import { askOnce, type Connection, connectionTo, type Server } from './connection.ts';
import type { Requests } from './protocol.ts';
import { Refusal } from './refusal.ts';
import type { Room } from './room.ts';
import { createRoomClient } from './room-client.ts';
import { type Answer, connected } from './socket.ts';

/** Who comes to a room. */
export interface Guest {
  /** A token from an earlier visit returns them to their seat. The default is a new one. */
  readonly token?: string | undefined;
  readonly name?: string | undefined;
  /** Up to 20 lower-case letters, digits and hyphens, to which each client gives a picture. */
  readonly face?: string | undefined;
  /** A secret from `newToken` that stays the same in every room, so that friends can invite them again. */
  readonly identity?: string | undefined;
}

/** 128 random bits. A client makes its own, so that it still has its seat if the server's answer is lost. */
export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Connects, and stays in the room whose news `ask` comes back with. */
export async function enter(
  server: Server,
  guest: Parameters<typeof createRoomClient>[2],
  ask: (connection: Connection) => Promise<Answer>,
): Promise<Room> {
  const connection = connectionTo(server);
  const { socket } = connection;
  const vacate = await connection.occupy();
  // What the server sends in the moment before its answer is handled.
  const early: [string, unknown][] = [];
  const keep = (name: string, data: unknown) => early.push([name, data]);
  try {
    await connected(socket);
    socket.onAny(keep);
    const { news } = await ask(connection);
    if (!news?.room) throw new Error('The server answered without a room');
    const room = createRoomClient(connection, vacate, guest, { ...news, room: news.room });
    for (const [name, data] of early) for (const listener of socket.listeners(name)) listener(data);
    connection.entered.tell();
    return room;
  } catch (error) {
    vacate();
    throw error;
  } finally {
    socket.offAny(keep);
  }
}

/** Somebody who takes no seat. A `screen` is one that all of the players can see, such as a television. */
interface Watcher {
  readonly watch?: boolean | undefined;
  readonly screen?: boolean | undefined;
}

/** Opens a room on a server, and takes its first human seat as the host. With `watch` it takes none, and may still host. */
export function openRoom(
  server: Server,
  table: Omit<Requests['open'], keyof Guest | keyof Watcher>,
  { token = newToken(), name, face, identity, watch, screen }: Guest & Watcher = {},
): Promise<Room> {
  const guest = { token, name, face, identity, watch, screen };
  return enter(server, guest, ({ call }) => call('open', { ...table, ...guest }));
}

/** Takes the seat that the token holds, or else the first free one. With none free, or with `watch`, it spectates. */
export function joinRoom(
  server: Server,
  room: string,
  { token = newToken(), name, face, identity, watch, screen }: Guest & Watcher = {},
): Promise<Room> {
  const guest = { token, name, face, identity, watch, screen };
  return enter(server, guest, ({ call }) => call('join', { room, ...guest }));
}

/** The id of the room or the event that has this code. It may be in the digits of any script, with spaces and dashes. */
export async function lookUpCode(server: Server, code: string): Promise<{ room: string } | { event: string }> {
  const { room, eventId } = await askOnce(server, 'find', { code });
  if (eventId) return { event: eventId };
  if (!room) throw new Error('The server answered without a room');
  return { room };
}

/** As `lookUpCode`, where only a room will do. */
export async function roomOfCode(server: Server, code: string): Promise<string> {
  const found = await lookUpCode(server, code);
  if ('event' in found) throw new Refusal('no-room', 'That is the code of an event');
  return found.room;
}
