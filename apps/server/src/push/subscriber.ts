import { ECDH } from 'node:crypto';
import { RuleError } from '@skiptable/engine';
import type { Requests } from '@skiptable/online/protocol';

export type Words = NonNullable<Requests['notify']['words']>;

/** A browser's subscription, with the `words` of its language, and the `site` whose page made it. */
export type Subscriber = NonNullable<Requests['notify']['subscription']> & {
  readonly words?: Words | undefined;
  readonly site?: string | undefined;
};

/** Where the notices of a seat or a person go. */
export interface PushAddress {
  readonly subscriber?: Subscriber | undefined;
  /** The endpoint of the last subscription that its service said was gone. A browser may not know. */
  readonly lapsedEndpoint?: string | undefined;
}

export const subscribed = (before: PushAddress, subscriber: Subscriber | null, lapsed = false): PushAddress => ({
  subscriber: subscriber ?? undefined,
  lapsedEndpoint: lapsed ? before.subscriber?.endpoint : undefined,
});

export const isSameSubscriber = (one: Subscriber | null = null, other: Subscriber | null = null) =>
  JSON.stringify(one) === JSON.stringify(other);

/** Those of Chrome and its kin, Firefox, Safari and Edge. */
const BROWSERS_SERVICES =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|([\w-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/** An endpoint comes from a stranger, so it must not lead the server anywhere but to a push service. */
export function mayPushTo(endpoint: string, hosts: readonly string[] | undefined): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, username, password } = new URL(endpoint);
  if (username || password) return false;
  if (!hosts) return protocol === 'https:' && BROWSERS_SERVICES.test(host);
  return /^https?:$/.test(protocol) && hosts.some((listed) => new URL(`${protocol}//${listed}`).host === host);
}

function isPublicKey(key: Buffer): boolean {
  try {
    ECDH.convertKey(key, 'prime256v1');
    return key.length === 65;
  } catch {
    return false;
  }
}

export function checkSubscription({ endpoint, keys }: Subscriber, hosts: readonly string[] | undefined) {
  if (!mayPushTo(endpoint, hosts)) {
    const allowed = hosts ? 'a host in PUSH_HOSTS' : "a browser's own push service";
    throw new RuleError('bad-subscription', `The endpoint must be at ${allowed}`, { field: 'endpoint' });
  }
  if (!isPublicKey(Buffer.from(keys.p256dh, 'base64url')) || Buffer.from(keys.auth, 'base64url').length !== 16) {
    throw new RuleError('bad-subscription', 'The keys must be a P-256 point and 16 bytes', { field: 'keys' });
  }
}
