import { type Connection, connectionTo, type Server } from './connection.ts';
import type { Requests } from './protocol.ts';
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
}

/** 128 random bits. A client makes its own, so that it still has its seat if the server's answer is lost. */
export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Connects, and stays in the room whose news `ask` comes back with. */
export async function enter(
  server: Server,
  token: string,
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
    const room = createRoomClient(connection, vacate, token, { ...news, room: news.room });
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

/** Opens a room on a server, and takes its first human seat as the host. */
export const openRoom = (
  server: Server,
  table: Omit<Requests['configure'], 'from'> & { readonly game: string },
  { token = newToken(), name, face }: Guest = {},
): Promise<Room> => enter(server, token, ({ call }) => call('open', { ...table, token, name, face }));

/** Takes the seat that the token holds, or else the first free one. With none free, or with `watch`, it spectates. */
export const joinRoom = (
  server: Server,
  room: string,
  { token = newToken(), name, face, watch }: Guest & { readonly watch?: boolean } = {},
): Promise<Room> => enter(server, token, ({ call }) => call('join', { room, token, name, face, watch }));

/** The id of the room that has this code. Spaces and dashes in it make no difference. */
export async function roomOfCode(server: Server, code: string): Promise<string> {
  const { socket, call, use } = connectionTo(server);
  const release = use();
  try {
    await connected(socket);
    const { room } = await call('find', { code: code.replace(/[\s\p{Pd}]/gu, '') });
    if (!room) throw new Error('The server answered without a room');
    return room;
  } finally {
    release();
  }
}
