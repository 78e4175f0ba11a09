import type { Client } from '../channels.ts';
import { log } from '../log.ts';

/** What may wait behind the messages that are going out. */
const MOST_WAITING = 1_000_000;
/** What may be going out: room for the longest record. */
const MOST_SENDING = 3_000_000;

/** Cuts off a connection that has stopped reading, since all that is sent to it stays in memory. */
export function limitBacklog(connection: Client['conn']) {
  const { socket } = connection.request;
  let waiting = 0;

  function check() {
    if (socket.destroyed || (waiting <= MOST_WAITING && socket.writableLength <= MOST_SENDING)) return;
    log('warn', 'connection-cut', { message: 'It has stopped reading' });
    // A polite close would wait for the backlog.
    socket.destroy();
  }

  connection.on('packetCreate', ({ data }: { data?: string }) => {
    check();
    waiting += data?.length ?? 0;
  });
  connection.on('flush', () => {
    waiting = 0;
  });
  // WebSocket's own pings are answered below Socket.IO.
  socket.on('data', check);
}
