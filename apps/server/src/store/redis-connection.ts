import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import { logError } from '../log.ts';

const BEAT_MS = 1000;
/** A connection that has been silent for this many beats is dropped, and so is an attempt to make one. */
const MOST_SILENT = 3;
const MOST_PAUSE_MS = 500;

/** A hosted Redis is often one of many behind an address, and is told from the others by this name. */
function tlsFor(url: string): RedisOptions {
  if (!url.startsWith('rediss://')) return {};
  const { hostname } = new URL(url);
  return isIP(hostname.replace(/^\[|\]$/g, '')) ? {} : { tls: { servername: hostname } };
}

/** The library's own limits go by the clock, and so drop a good connection after this process was frozen. This counts beats. */
function dropWhenSilent(redis: Redis) {
  let [read, silent] = [0, 0];
  const beat = setInterval(() => {
    if (redis.status === 'end') return clearInterval(beat);
    if (redis.status !== 'ready' && redis.status !== 'connect') return;
    [read, silent] = [redis.stream.bytesRead, redis.stream.bytesRead === read ? silent + 1 : 0];
    if (silent >= MOST_SILENT) redis.stream.destroy(new Error('Redis has gone silent'));
    else if (redis.status === 'ready') redis.ping().catch(() => {});
  }, BEAT_MS).unref();
  redis.on('connect', () => {
    [read, silent] = [0, 0];
  });
}

/** A connection that is made again when it is lost, goes silent, or leads to a primary that has become a replica. */
export async function connectRedis(url: string, options: RedisOptions): Promise<Redis> {
  const redis = new Redis(url, {
    ...tlsFor(url),
    ...options,
    lazyConnect: true,
    enableAutoPipelining: true,
    connectTimeout: MOST_SILENT * BEAT_MS,
    maxLoadingRetryTime: BEAT_MS,
    retryStrategy: (tries) => Math.min(50 * tries, MOST_PAUSE_MS),
    reconnectOnError: ({ message }) => message.includes('READONLY'),
  }).on('error', logError('redis-failed'));
  dropWhenSilent(redis);
  await redis.connect().catch(() => {
    redis.disconnect();
    // Not the address itself, which may hold a password.
    throw new Error('Redis cannot be reached at REDIS_URL');
  });
  return redis;
}
