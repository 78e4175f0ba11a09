import type { Socket } from 'socket.io-client';
import { type Answer, call, connected, dial } from './line.ts';
import type { Requests } from './protocol.ts';
import type { Room } from './room.ts';
import { stayInRoom } from './stay.ts';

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
export async function enter(address: string, token: string, ask: (socket: Socket) => Promise<Answer>): Promise<Room> {
  const socket = dial(address);
  // What the server sends in the moment before its answer is handled.
  const early: [string, unknown][] = [];
  try {
    await connected(socket);
    socket.onAny((name: string, data: unknown) => early.push([name, data]));
    const { news } = await ask(socket);
    if (!news?.room) throw new Error('The server answered without a room');
    const room = stayInRoom(socket.offAny(), token, { ...news, room: news.room });
    for (const [name, data] of early) for (const listener of socket.listeners(name)) listener(data);
    return room;
  } catch (error) {
    socket.close();
    throw error;
  }
}

/** Opens a room on the server at `address`, and takes its first human seat as the host. */
export const openRoom = (
  address: string,
  table: Omit<Requests['configure'], 'from'> & { readonly game: string },
  { token = newToken(), name, face }: Guest = {},
): Promise<Room> => enter(address, token, (socket) => call(socket, 'open', { ...table, token, name, face }));

/** Takes the seat that the token holds, or else the first free one. With none free, or with `watch`, it spectates. */
export const joinRoom = (
  address: string,
  room: string,
  { token = newToken(), name, face, watch }: Guest & { readonly watch?: boolean } = {},
): Promise<Room> => enter(address, token, (socket) => call(socket, 'join', { room, token, name, face, watch }));

/** The id of the room that has this code. Spaces and dashes in it make no difference. */
export async function roomOfCode(address: string, code: string): Promise<string> {
  const socket = dial(address);
  try {
    await connected(socket);
    const { room } = await call(socket, 'find', { code: code.replace(/[\s\p{Pd}]/gu, '') });
    if (!room) throw new Error('The server answered without a room');
    return room;
  } finally {
    socket.close();
  }
}
