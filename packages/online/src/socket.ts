import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import { LIMITS, NOTICES, REPLY, type Reply, type Requests, VERSION } from './protocol.ts';
import { Refusal } from './refusal.ts';

const ANSWER_MS = 8000;
/** An attempt to connect and the pause after it come to less than ten seconds. */
const ATTEMPT_MS = 6000;
const MOST_PAUSE_MS = 3000;
const REFUSED_MS = 5000;

/** The acknowledgement of a request that was not refused. */
export type Answer = Extract<Reply, { ok: true }>;

/** Socket.IO leaves an attempt that hangs open, and a browser queues every later one behind it. */
function abandonHungAttempts(socket: Socket) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hangUp = () => socket.io.engine.transport.close();
  const settle = () => clearTimeout(timer);
  socket.io.on('error', hangUp).on('close', settle);
  // Its own time limit ends before the server has let the connection in.
  socket.io.on('open', () => {
    timer = setTimeout(hangUp, ATTEMPT_MS);
  });
  return socket.on('connect', settle).on('connect_error', settle);
}

function isTooLarge(request: unknown): boolean {
  try {
    return JSON.stringify(request).length > LIMITS.request;
  } catch (error) {
    // Nested too deep to be written out: an `InternalError` in Firefox.
    if (error instanceof TypeError) throw error;
    return true;
  }
}

/** A socket for the server at an address, which may have a path. Once opened, it connects again whenever it is cut off. */
export function createSocket(address: string): Socket {
  const { origin, pathname } = new URL(address);
  const socket = io(origin, {
    path: `${pathname.replace(/\/$/, '')}/socket.io`,
    transports: ['websocket'],
    auth: { version: VERSION },
    forceNew: true,
    autoConnect: false,
    reconnectionDelay: 250,
    reconnectionDelayMax: MOST_PAUSE_MS,
    timeout: ATTEMPT_MS,
  });
  return abandonHungAttempts(socket);
}

/** Sends one request. A refusal with the code `unavailable` means that it may or may not have counted. */
export async function send<Name extends keyof Requests>(
  socket: Socket,
  name: Name,
  request: Requests[Name],
): Promise<Answer> {
  if (isTooLarge(request)) {
    throw new Refusal('too-large', `A request is at most ${LIMITS.request} characters`, { most: LIMITS.request });
  }
  const answer: unknown = await socket
    .timeout(ANSWER_MS)
    .emitWithAck(name, request)
    .catch(() => {
      throw new Refusal('unavailable', 'The server did not answer');
    });
  const reply = v.parse(REPLY, answer);
  if (reply.ok) return reply;
  throw new Refusal(reply.code, reply.message, reply.params);
}

/** Why a connection failed: the server's own refusal, if it gave one. */
export function connectionRefusal(error: Error): Refusal {
  const { success, output } = v.safeParse(REPLY, 'data' in error && error.data);
  if (success && !output.ok) return new Refusal(output.code, output.message, output.params);
  return new Refusal('unavailable', `The server cannot be reached: ${error.message}`);
}

/** Rejects if the next attempt to connect fails. */
export const connected = (socket: Socket) =>
  new Promise<void>((resolve, reject) => {
    function settle(error?: Error) {
      socket.off('connect', settle).off('connect_error', settle);
      if (error) reject(connectionRefusal(error));
      else resolve();
    }
    if (socket.connected) resolve();
    else socket.on('connect', settle).on('connect_error', settle);
  });

/** Socket.IO gives up when the server itself refuses a connection, as one that is full does. */
export function redialWhenRefused(socket: Socket, isWanted: () => boolean) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  socket.on('connect_error', () => {
    clearTimeout(timer);
    if (!socket.active) timer = setTimeout(() => isWanted() && socket.connect(), REFUSED_MS);
  });
  return () => clearTimeout(timer);
}

/** Listens for one kind of notice, and passes over any that is malformed. Returns the way to stop. */
export function hear<Name extends keyof typeof NOTICES>(
  socket: Socket,
  name: Name,
  listener: (notice: v.InferOutput<(typeof NOTICES)[Name]>) => void,
): () => void {
  function onData(data: unknown) {
    const { success, output } = v.safeParse(NOTICES[name], data);
    if (success) listener(output);
  }
  socket.on<string>(name, onData);
  return () => void socket.off<string>(name, onData);
}
