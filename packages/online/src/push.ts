import { askOnce, type Server } from './connection.ts';
import type { Requests } from './protocol.ts';

/** What a browser's `PushSubscription` gives as JSON. */
export interface Subscription {
  readonly endpoint?: string;
  readonly keys?: Readonly<Record<string, string>>;
}

/** The `words` of the notices, and any name for the `device`, so that it replaces no other's subscription. */
export type NotifyOptions = Pick<Requests['notify'], 'words' | 'device'>;

/** Whatever is missing is left for the server to name. */
export function notifyRequest(
  subscription: Subscription | null,
  { words, device }: NotifyOptions = {},
): Requests['notify'] {
  if (subscription === null) return { subscription, device };
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription;
  return { subscription: { endpoint, keys: { p256dh, auth } }, words, device };
}

/** The server's public key for Web Push, in base64url: the `applicationServerKey` to subscribe with. */
export async function pushKey(server: Server): Promise<string> {
  const { key } = await askOnce(server, 'pushKey', {});
  if (!key) throw new Error('The server answered without a key');
  return key;
}

/**
 * As `room.notify`, for a seat in a room that the client is not in, for a player's tables in an event, or for the
 * invitations of an identity. It says whether the subscription has `lapsed`, and so should be replaced by a new one.
 */
export async function notify(
  server: Server,
  of: NonNullable<Requests['notify']['of']>,
  subscription: Subscription | null,
  options?: NotifyOptions,
): Promise<{ readonly lapsed: boolean }> {
  const { lapsed = false } = await askOnce(server, 'notify', { ...notifyRequest(subscription, options), of });
  return { lapsed };
}
