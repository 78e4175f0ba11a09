import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';

const inRepository = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Reads the settings from environment variables. A bad one throws, naming itself. */
export function readSettings(env: Readonly<Record<string, string | undefined>>) {
  function number(name: string, usual: number, least = 1, most = Infinity): number {
    const value = env[name] ? Number(env[name]) : usual;
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new Error(
      `${name} must be a whole number, ${most < Infinity ? `${least} to ${most}` : `${least} or more`}, not "${env[name]}"`,
    );
  }

  function origin(text: string): string {
    if (text === '*' || text === 'null') return text;
    if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
    throw new Error(`ALLOWED_ORIGINS must list origins such as https://example.com, not "${text}"`);
  }

  const port = number('PORT', 5173, 0, 65535);
  return {
    port,
    host: env.HOST || undefined,
    site: env.SITE_DIR || inRepository('apps/web/dist'),
    data: env.DATA_DIR || inRepository(`.data/${port}`),
    redis: env.REDIS_URL || undefined,
    origins: (env.ALLOWED_ORIGINS ?? '')
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(origin),
    proxies: number('TRUSTED_PROXIES', 0, 0),
    idleMs: 1000 * number('ROOM_IDLE_SECONDS', 7 * 24 * 3600),
    roomsAnHour: number('ROOMS_AN_HOUR', 60),
    connections: number('CONNECTIONS_PER_ADDRESS', 200),
    requestsASecond: number('REQUESTS_A_SECOND', 30),
    botThreads: number('BOT_THREADS', Math.max(1, Math.min(4, availableParallelism() - 1))),
  };
}

export type Settings = ReturnType<typeof readSettings>;
