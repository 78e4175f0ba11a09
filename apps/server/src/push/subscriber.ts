import { ECDH } from 'node:crypto';
import { RuleError } from '@skiptable/engine';
import type { Requests } from '@skiptable/online/protocol';

export type Words = NonNullable<Requests['notify']['words']>;

/** A browser's subscription, with the `words` of its language, and the `site` whose page made it. */
export type Subscriber = NonNullable<Requests['notify']['subscription']> & {
  readonly words?: Words | undefined;
  readonly site?: string | undefined;
};

/** What has been asked for a device, or has become of its subscription. */
export interface DeviceChange {
  readonly device?: string | undefined;
  readonly subscriber: Subscriber | null;
  /** Its service has said that it is gone. The browser may not know, so it is kept to be told of. */
  readonly lapsed?: true | undefined;
}

export type Device = DeviceChange & { readonly subscriber: Subscriber };

/** Where the notices of a seat or a person go. */
export interface PushAddress {
  readonly devices?: readonly Device[] | undefined;
}

const MOST_DEVICES = 4;

export const reachable = ({ devices = [] }: PushAddress = {}) => devices.filter(({ lapsed }) => !lapsed);

export function devicesAfter({ devices = [] }: PushAddress, { device, subscriber, lapsed }: DeviceChange): Device[] {
  const others = devices.filter((one) => one.device !== device && one.subscriber.endpoint !== subscriber?.endpoint);
  return subscriber ? [...others, { device, subscriber, lapsed }].slice(-MOST_DEVICES) : others;
}

/** Whether a change would leave all as it is. A subscription can lapse only while it is the device's. */
export function changesNothing({ devices = [] }: PushAddress, { device, subscriber, lapsed }: DeviceChange): boolean {
  const before = devices.find((one) => one.device === device);
  if (lapsed) return before?.subscriber.endpoint !== subscriber?.endpoint || before?.lapsed === true;
  return !before?.lapsed && JSON.stringify(before?.subscriber ?? null) === JSON.stringify(subscriber);
}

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
