import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import { logFault } from '../log.ts';

/** A connection that has owed an answer for this long is dropped, and so is an attempt to make one. */
const SILENCE_MS = 3000;
const MOST_PAUSE_MS = 500;

/** A hosted Redis is often one of many behind an address, and is told from the others by this name. */
function tlsFor(url: string): RedisOptions {
  if (!url.startsWith('rediss://')) return {};
  const { hostname } = new URL(url);
  return isIP(hostname.replace(/^\[|\]$/g, '')) ? {} : { tls: { servername: hostname } };
}

/** A connection that is made again when it is lost, goes silent, or leads to a primary that has become a replica. */
export async function connectRedis(url: string, options: RedisOptions): Promise<Redis> {
  const redis = new Redis(url, {
    ...tlsFor(url),
    ...options,
    lazyConnect: true,
    enableAutoPipelining: true,
    connectTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    retryStrategy: (tries) => Math.min(50 * tries, MOST_PAUSE_MS),
    reconnectOnError: ({ message }) => message.includes('READONLY'),
  }).on('error', logFault('redis-failed'));
  await redis.connect().catch(() => {
    redis.disconnect();
    // Not the address itself, which may hold a password.
    throw new Error('Redis cannot be reached at REDIS_URL');
  });
  return redis;
}
