import { connectRedis } from './redis-connection.ts';
import { DamagedRoomError, HOUR_MS, type Lifetimes, lifetimeOf, type Store } from './store.ts';

const DUE = 'skip-table:due';
const roomKey = (room: string) => `skip-table:room:${room}`;
const derivedKey = (room: string) => `skip-table:derived:${room}`;
const codeKey = (code: string) => `skip-table:code:${code}`;
const queueKey = (game: string) => `skip-table:seekers:${game}`;
const itemKey = (name: string) => `skip-table:item:${name}`;

/** A write that harms nothing. A Redis that is full, or only a replica, still answers a ping. */
export const PROBE = ['skip-table:probe', 1, 'PX', 10_000] as const;

const APPEND = `
if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
redis.call('RPUSH', KEYS[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
redis.call('PEXPIRE', KEYS[3], ARGV[3])
if KEYS[4] then redis.call('SET', KEYS[4], ARGV[4], 'PX', ARGV[3]) end
if ARGV[5] == '' then redis.call('ZREM', KEYS[2], ARGV[4]) else redis.call('ZADD', KEYS[2], ARGV[5], ARGV[4]) end
return 1`;

/** A room that has expired is also taken off the list of those that are due. */
const READ = `
local kind = redis.call('TYPE', KEYS[1]).ok
if kind == 'list' then return redis.call('LRANGE', KEYS[1], ARGV[1], ARGV[3]) end
redis.call('ZREM', KEYS[2], ARGV[2])
return kind`;

const KEEP = `
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
for i = 1, #ARGV, 2 do redis.call('HSET', KEYS[2], ARGV[i], ARGV[i + 1]) end
local life = redis.call('PTTL', KEYS[1])
if life >= 0 then redis.call('PEXPIRE', KEYS[2], life) end
return 1`;

const COUNT = `
local count = redis.call('INCRBY', KEYS[1], ARGV[2])
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return count`;

const REPLACE = `
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
if ARGV[3] ~= '' then redis.call('PEXPIRE', KEYS[1], ARGV[3]) end
return 1`;

/** The shared store: a list for each room, and one sorted set of the times at which they are due. */
export async function redisStore(url: string, lifetimes: Lifetimes): Promise<Store> {
  // While Redis is away a request fails at once, and the client tries again.
  const redis = await connectRedis(url, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
  });
  return {
    async append(room, index, entry, wakeAt, { slow, code } = {}) {
      const keys = [roomKey(room), DUE, derivedKey(room), ...(code ? [codeKey(code)] : [])];
      const life = lifetimeOf(room, slow, lifetimes);
      return (await redis.eval(APPEND, keys.length, ...keys, index, entry, life, room, wakeAt ?? '')) === 1;
    },
    async read(room, from, most) {
      const entries = await redis.eval(READ, 2, roomKey(room), DUE, from, room, from + most - 1);
      if (Array.isArray(entries)) return entries.map(String);
      if (entries === 'none') return null;
      throw new DamagedRoomError(`Its key holds a ${entries}, not a list`);
    },
    async keepDerived(room, texts) {
      await redis.eval(KEEP, 2, roomKey(room), derivedKey(room), ...Object.entries(texts).flat());
    },
    derived: (room, name) => redis.hget(derivedKey(room), name),
    due: (by, most) => redis.zrangebyscore(DUE, '-inf', by, 'LIMIT', 0, most),
    roomOf: (code) => redis.get(codeKey(code)),
    count: async (what, address, by = 1) =>
      Number(await redis.eval(COUNT, 1, `skip-table:${what}:${address}`, HOUR_MS, by)),
    queue: async (game) => (await redis.get(queueKey(game))) ?? '',
    replaceQueue: async (game, old, text) => (await redis.eval(REPLACE, 1, queueKey(game), old, text, HOUR_MS)) === 1,
    item: (name) => redis.get(itemKey(name)),
    replaceItem: async (name, old, text, lifeMs) =>
      (await redis.eval(REPLACE, 1, itemKey(name), old ?? '', text, lifeMs ?? '')) === 1,
    check: async () => void (await redis.set(...PROBE)),
    close: async () => redis.disconnect(),
  };
}
