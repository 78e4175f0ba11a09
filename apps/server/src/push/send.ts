import { setTimeout as pause } from 'node:timers/promises';
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import { codeOf, log } from '../log.ts';
import { type AwaitTurn, BACKGROUND } from '../scheduler.ts';
import type { Settings } from '../settings.ts';
import { changeItem } from '../store/items.ts';
import type { Store } from '../store/store.ts';
import type { Message } from './notices.ts';
import { mayPushTo, type Subscriber } from './subscriber.ts';

const ANSWER_MS = 10_000;
/** The pauses before a service that was busy, or could not be reached, is tried again. */
const RETRIES_MS = [5000, 60_000];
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
}

/** Encrypts, signs and posts one message, and gives the status of the answer. A redirect is an answer like any other. */
async function post(
  { subscriber, message, seconds }: Push,
  keys: VapidKeys,
  { publicUrl }: Settings,
  signal: AbortSignal,
) {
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

/** Gives the way to deliver a message. It is tried again only for as long as it `isStillDue`, and never after the signal. */
export function createSender(store: Store, settings: Settings, awaitTurn: AwaitTurn, signal: AbortSignal) {
  async function attempt(push: Push): Promise<'done' | 'lapsed' | 'later'> {
    const { host } = new URL(push.subscriber.endpoint);
    const keys = await pushKeys(store);
    await awaitTurn('push', BACKGROUND);
    try {
      const status = await post(push, keys, settings, signal);
      if (status === 404 || status === 410) return 'lapsed';
      if (status >= 300) log('warn', 'push-refused', { host, status });
      return status === 429 || status >= 500 ? 'later' : 'done';
    } catch (error) {
      // Not the error's message, which could quote the endpoint.
      const code = error instanceof Error ? codeOf(error.cause) || error.name : undefined;
      log('warn', 'push-failed', { host, code });
      // A service that was too slow to answer may have taken it all the same.
      return code === 'TimeoutError' ? 'done' : 'later';
    }
  }

  return async function deliver(push: Push, isStillDue: () => Promise<boolean>) {
    // The setting may have changed since it was stored.
    if (!mayPushTo(push.subscriber.endpoint, settings.pushHosts)) return 'done';
    let outcome = await attempt(push);
    for (const ms of RETRIES_MS) {
      if (outcome !== 'later') break;
      await pause(ms, null, { signal });
      outcome = (await isStillDue()) ? await attempt(push) : 'done';
    }
    return outcome;
  };
}
