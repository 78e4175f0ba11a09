import { once } from 'node:events';
import { createServer } from 'node:http';
import { createAdapter } from '@socket.io/redis-adapter';
import { Server } from 'socket.io';
import { type Io, tellEntry } from './audience.ts';
import { botPool } from './bot-pool.ts';
import { startClock } from './clock.ts';
import { openDoor } from './door.ts';
import { log } from './log.ts';
import { Rooms } from './rooms.ts';
import type { Settings } from './settings.ts';
import { serveSite } from './site.ts';
import { diskStore } from './store/disk.ts';
import { connectRedis, redisStore } from './store/redis.ts';

/** A request that is too large is refused by name. A frame beyond even this closes the connection unread. */
const MOST_FRAME_BYTES = 64 * 1024;

async function shareRooms(io: Io, url: string) {
  // The adapter does not catch a failed command, so its commands wait for Redis to come back.
  const connect = () => connectRedis(url, { maxRetriesPerRequest: null, enableAutoPipelining: true });
  io.adapter(createAdapter(await connect(), await connect(), { key: 'skip-table', requestsTimeout: 2000 }));
}

/** Starts a server. Resolves to its port, and the way to stop it with every change that it began stored. */
export async function startServer(settings: Settings) {
  const { redis, idleMs } = settings;
  const store = await (redis ? redisStore(redis, idleMs) : diskStore(settings.data, idleMs));
  const http = createServer(serveSite(settings.site, store));
  const io: Io = new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MOST_FRAME_BYTES,
    connectTimeout: 10_000,
    pingInterval: 10_000,
    pingTimeout: 10_000,
  });
  if (redis) await shareRooms(io, redis);

  const bots = botPool(settings.botThreads);
  const rooms = new Rooms(store, (id, room, entry, before) => {
    tellEntry(io, id, room, entry, before);
    clock.schedule(id, room);
    if (entry.type === 'move' && room.play?.standing.outcome) log('info', 'match-over', { game: room.game.id });
  });
  const clock = startClock(rooms, store, bots.think);
  openDoor({ io, rooms, store, settings });

  await once(http.listen(settings.port, settings.host), 'listening');
  const address = http.address();

  async function stop() {
    clock.stop();
    const closed = io.close();
    http.closeAllConnections();
    await Promise.all([closed, bots.close(), rooms.settled()]);
    await store.close();
  }

  return { port: typeof address === 'object' && address ? address.port : settings.port, stop };
}
