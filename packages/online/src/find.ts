import type { Socket } from 'socket.io-client';
import type { Connection, Server } from './connection.ts';
import { enter, type Guest, newToken } from './enter.ts';
import type { Requests } from './protocol.ts';
import { isRefusal, Refusal } from './refusal.ts';
import type { Room } from './room.ts';
import type { Answer } from './socket.ts';

/** The server takes a seeker who has been silent for a few seconds to be gone. */
const WAITING_MS = 1000;
const OFFERED_MS = 250;
/** How long a search goes on with no answer at all. */
const PATIENCE_MS = 60_000;

/** It ends early at the signal, or when the server has news. */
function pause(socket: Socket, ms: number, signal: AbortSignal | undefined) {
  return new Promise<void>((resolve) => {
    function end() {
      clearTimeout(timer);
      socket.off('stirred', end);
      signal?.removeEventListener('abort', end);
      resolve();
    }
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    socket.on('stirred', end);
    signal?.addEventListener('abort', end);
  });
}

async function seek(
  { socket, call }: Connection,
  seeker: Requests['seek'],
  signal: AbortSignal | undefined,
): Promise<Answer> {
  // It is sent until another takes its place, so that a seat whose news was lost is found again on any server.
  let offer: string | undefined;
  let answered = Date.now();
  while (!signal?.aborted) {
    try {
      if (!socket.connected) throw new Refusal('unavailable', 'The server cannot be reached');
      const answer = await call('seek', { ...seeker, offer });
      if (answer.news && !signal?.aborted) return answer;
      const isNew = answer.offer !== undefined && answer.offer !== offer;
      [offer, answered] = [answer.offer ?? offer, Date.now()];
      if (!isNew) await pause(socket, answer.offer ? OFFERED_MS : WAITING_MS, signal);
    } catch (error) {
      if (!isRefusal(error, 'unavailable', 'too-fast') || Date.now() - answered > PATIENCE_MS) throw error;
      await pause(socket, OFFERED_MS, signal);
    }
  }
  // If the two have been paired in this last moment, the other is told of a resignation and is not kept waiting.
  if (offer && socket.connected) await call('seek', { ...seeker, offer, stop: true }).catch(() => {});
  throw signal.reason;
}

/**
 * Waits for another person, and resolves with a seat in a room for two that has started. The server makes up both names.
 * The `signal` ends the search.
 */
export const findRoom = (
  server: Server,
  { game, signal }: { readonly game: string; readonly signal?: AbortSignal | undefined },
  { token = newToken(), face }: Pick<Guest, 'token' | 'face'> = {},
): Promise<Room> => enter(server, { token }, (connection) => seek(connection, { token, game, face }, signal));
