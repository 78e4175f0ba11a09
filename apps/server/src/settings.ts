import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { usualFolder } from './store/folder.ts';

const beside = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** A release has the site beside the server. In the repository they are two apps. */
const usualPlaces = () =>
  existsSync(beside('site'))
    ? { site: beside('site'), data: beside('.data') }
    : { site: beside('../web/dist'), data: beside('../../.data') };

const isWebAddress = (text: string) => /^https?:\/\//.test(text) && URL.canParse(text);

function folderAt(address: string): string {
  if (isWebAddress(address)) return new URL(address.replace(/\/?$/, '/')).href;
  throw new Error(`PUBLIC_URL must be an address such as https://example.com/play/, not "${address}"`);
}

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
    if (isWebAddress(text)) return new URL(text).origin;
    throw new Error(`ALLOWED_ORIGINS must list origins such as https://example.com, not "${text}"`);
  }

  const port = number('PORT', 5173, 0, 65535);
  const usual = usualPlaces();
  return {
    version: String(JSON.parse(readFileSync(beside('package.json'), 'utf8')).version),
    port,
    host: env.HOST || undefined,
    site: env.SITE_DIR || usual.site,
    data: env.DATA_DIR || usualFolder(usual.data, port),
    /** For a second server beside the first, when neither was given a folder. */
    spareData: env.DATA_DIR ? undefined : join(usual.data, `spare-${port}`),
    metrics: env.METRICS_PORT
      ? { port: number('METRICS_PORT', 0, 0, 65535), host: env.METRICS_HOST || '127.0.0.1' }
      : undefined,
    redis: env.REDIS_URL || undefined,
    origins: (env.ALLOWED_ORIGINS ?? '')
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(origin),
    publicUrl: env.PUBLIC_URL ? folderAt(env.PUBLIC_URL) : undefined,
    proxies: number('TRUSTED_PROXIES', 0, 0),
    idleMs: 1000 * number('ROOM_IDLE_SECONDS', 7 * 24 * 3600),
    slowIdleMs: 1000 * number('SLOW_ROOM_IDLE_SECONDS', 30 * 24 * 3600),
    roomsAnHour: number('ROOMS_AN_HOUR', 60),
    guessesAnHour: number('GUESSES_AN_HOUR', 20),
    searchesAnHour: number('SEARCHES_AN_HOUR', 600),
    connections: number('CONNECTIONS_PER_ADDRESS', 200),
    requestsASecond: number('REQUESTS_A_SECOND', 30),
    botThreads: number('BOT_THREADS', Math.max(1, Math.min(4, availableParallelism() - 1))),
  };
}

export type Settings = ReturnType<typeof readSettings>;
