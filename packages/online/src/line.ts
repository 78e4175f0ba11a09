import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import { LIMITS, type Notices, REPLY, type Requests, VERSION } from './protocol.ts';
import { Refusal } from './refusal.ts';

const ANSWER_MS = 8000;

/** Connects to the server at an address, which may have a path. It connects again by itself whenever it is cut off. */
export function dial(address: string): Socket {
  const { origin, pathname } = new URL(address);
  return io(origin, {
    path: `${pathname.replace(/\/$/, '')}/socket.io`,
    transports: ['websocket'],
    auth: { version: VERSION },
    forceNew: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 3000,
    timeout: ANSWER_MS,
  });
}

/** Sends one request. A refusal with the code `unavailable` means that it may or may not have counted. */
export async function call<Name extends keyof Requests>(
  socket: Socket,
  name: Name,
  request: Requests[Name],
): Promise<Notices['news'] | undefined> {
  if (JSON.stringify(request).length > LIMITS.request) {
    throw new Refusal('too-large', `A request is at most ${LIMITS.request} characters`, { most: LIMITS.request });
  }
  const answer: unknown = await socket
    .timeout(ANSWER_MS)
    .emitWithAck(name, request)
    .catch(() => {
      throw new Refusal('unavailable', 'The server did not answer');
    });
  const reply = v.parse(REPLY, answer);
  if (reply.ok) return reply.news;
  throw new Refusal(reply.code, reply.message, reply.params);
}

/** Why a connection failed: the server's own refusal, if it gave one. */
export function connectionRefusal(error: Error): Refusal {
  const { success, output } = v.safeParse(REPLY, 'data' in error && error.data);
  if (success && !output.ok) return new Refusal(output.code, output.message, output.params);
  return new Refusal('unavailable', `The server cannot be reached: ${error.message}`);
}
