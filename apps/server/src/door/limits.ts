import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../settings.ts';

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

/** An address without its port. One household has a whole IPv6 /64, so that counts as one address. */
function networkOf(text: string): string | null {
  const bare = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(text);
  const host = bare?.[1] ?? bare?.[2] ?? text;
  if (!ipaddr.isValid(host)) return null;
  const address = ipaddr.process(host);
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

/** Each trusted proxy adds the address that it saw to the header. Whatever comes before those is the client's own claim. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const hops = String(headers['x-forwarded-for'] ?? '').split(',');
  const forwarded = proxies > 0 ? hops.at(-proxies) : undefined;
  return networkOf(forwarded?.trim() ?? '') ?? networkOf(socket.remoteAddress ?? '') ?? '';
}

/** Whether a request is longer than this as JSON. One that is nested too deep to be written out is. */
export function isLonger(request: unknown, most: number): boolean {
  try {
    return (JSON.stringify(request)?.length ?? 0) > most;
  } catch {
    return true;
  }
}

/** A page may connect from the server's own host or a listed origin. A program sends no origin, and may too. */
export function originAllowed({ headers: { origin, host } }: IncomingMessage, { origins }: Settings): boolean {
  if (origin === undefined || origins.includes('*') || origins.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host;
}
