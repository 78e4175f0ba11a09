import { LIMITS } from '@skiptable/online/protocol';
import type { Client } from '../channels.ts';
import { log } from '../log.ts';
import { rateLimiter } from './limits.ts';

/** A connection may send this many times its limit of requests, and is refused them one by one, before it is cut. */
const TOLERANCE = 4;
const BURST_SECONDS = 10;

/** Cuts off a connection that goes on far beyond its limits, since even a refusal costs something. */
export function limitFlood(connection: Client['conn'], requestsASecond: number, onCut: () => void) {
  const { socket } = connection.request;
  const maySend = rateLimiter(TOLERANCE * requestsASecond, BURST_SECONDS);

  function count(requests: number) {
    if (socket.destroyed || maySend(requests)) return;
    log('warn', 'connection-cut', { message: 'It sends far more than it may' });
    onCut();
    socket.destroy();
    // What has been read already is dropped too.
    connection.close(true);
  }

  connection.on('packet', () => count(1));
  // Large frames, and WebSocket's own pings, which are answered below Socket.IO.
  socket.on('data', ({ length }) => count(length / LIMITS.request));
}
