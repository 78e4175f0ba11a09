import { createAdapter } from '@socket.io/redis-adapter';
import type { Io } from './channels.ts';
import { PROBE } from './store/redis.ts';
import { connectRedis } from './store/redis-connection.ts';

const HEARTBEAT_MS = 1000;

/** Lets the servers on one Redis tell each other things. Returns the way to stop. */
export async function linkServers(io: Io, url: string) {
  // The adapter does not catch a failed command, so its commands wait for Redis to come back.
  const connect = () => connectRedis(url, { maxRetriesPerRequest: null });
  const [sender, listener] = [await connect(), await connect()];
  io.adapter(createAdapter(sender, listener, { key: 'skip-table', requestsTimeout: 2000 }));

  // A replica takes messages too, and passes them to nobody who has moved on. Only a write shows that it is one.
  sender.on('reconnecting', () => {
    if (listener.status === 'ready') listener.disconnect(true);
  });
  const heartbeat = setInterval(() => {
    if (sender.status === 'ready') sender.set(...PROBE).catch(() => {});
  }, HEARTBEAT_MS);
  return () => clearInterval(heartbeat);
}
