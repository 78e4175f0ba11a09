import type { IncomingMessage } from 'node:http';
import type { Settings } from './settings.ts';

/** Says whether something may happen now: `aSecond` times a second, with twice that saved up for a burst. */
export function allowance(aSecond: number) {
  let [left, then] = [2 * aSecond, performance.now()];
  return () => {
    const now = performance.now();
    left = Math.min(2 * aSecond, left + ((now - then) * aSecond) / 1000);
    then = now;
    if (left < 1) return false;
    left--;
    return true;
  };
}

/** Each trusted proxy adds the address that it saw to the header. Whatever comes before those is the client's own claim. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded =
    proxies > 0
      ? String(headers['x-forwarded-for'] ?? '')
          .split(',')
          .at(-proxies)
          ?.trim()
      : '';
  return forwarded || socket.remoteAddress || '';
}

/** A page may connect from the server's own host or a listed origin. A program sends no origin, and may too. */
export function originAllowed({ headers: { origin, host } }: IncomingMessage, { origins }: Settings): boolean {
  if (origin === undefined || origins.includes('*') || origins.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host;
}
