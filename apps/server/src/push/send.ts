import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Settings } from '../settings.ts';
import { changeItem } from '../store/items.ts';
import type { Store } from '../store/store.ts';
import type { Message } from './notices.ts';
import type { Subscriber } from './subscriber.ts';

const ANSWER_MS = 10_000;
/** The signature must name a sender. A browser's page is on HTTPS and gives one, so this is for programs. */
const NO_SITE = 'https://skip-table.invalid';

/** The keys that sign every push. The first server to ask makes them, and all others on that store take the same. */
export const pushKeys = (store: Store) =>
  changeItem<VapidKeys>(store, 'push-keys', (keys) => keys ?? generateVAPIDKeys());

interface Push {
  readonly subscriber: Subscriber;
  readonly message: Message;
  /** How long the service keeps it for a device that is off. */
  readonly seconds: number;
  readonly keys: VapidKeys;
  readonly signal: AbortSignal;
}

/** Encrypts, signs and posts one message, and gives the status of the answer. A redirect is an answer like any other. */
export async function send({ subscriber, message, seconds, keys, signal }: Push, { publicUrl }: Settings) {
  const subject = [publicUrl, subscriber.site].find((site) => /^https:\/\/(?!localhost\b)/.test(site ?? '')) ?? NO_SITE;
  const { endpoint, headers, body } = generateRequestDetails(subscriber, JSON.stringify(message), {
    vapidDetails: { subject, ...keys },
    TTL: seconds,
    urgency: 'high',
    // A later notice of a table takes the place of one that is still waiting.
    topic: Buffer.from(message.room).toString('base64url').slice(0, 32),
  });
  const response = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'manual',
    signal: AbortSignal.any([signal, AbortSignal.timeout(ANSWER_MS)]),
  });
  await response.body?.cancel();
  return response.status;
}
