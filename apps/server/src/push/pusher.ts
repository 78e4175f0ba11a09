import { setTimeout as pause } from 'node:timers/promises';
import { type Io, isLooking } from '../channels.ts';
import { codeOf, log, logError } from '../log.ts';
import type { People } from '../people/people.ts';
import { nextTask } from '../room/next-task.ts';
import { type RoomState, seatWhere } from '../room/state.ts';
import type { RoomChanged, Rooms } from '../rooms.ts';
import { type AwaitTurn, BACKGROUND } from '../scheduler.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import { type Message, messageOf, type NoticeKind, noticeFor } from './notices.ts';
import { pushKeys, send } from './send.ts';
import { mayPushTo, type Subscriber, subscribed } from './subscriber.ts';

/** While this many are under way, more are dropped: services that hang must not fill the server. */
const MOST_UNDER_WAY = 2000;
/** How long a service keeps a notice that no clock ends sooner. */
const KEPT_SECONDS = 7 * 24 * 3600;
/** The pauses before a service that said it was busy is tried again. */
const RETRIES_MS = [5000, 60_000];
const STOP_MS = 2000;

interface Means {
  readonly io: Io;
  readonly rooms: Rooms;
  readonly people: People;
  readonly store: Store;
  readonly awaitTurn: AwaitTurn;
  readonly settings: Settings;
}

function secondsToKeep(kind: NoticeKind, room: RoomState): number {
  const deadline = kind === 'warning' ? nextTask(room)?.at : undefined;
  return deadline ? Math.max(0, Math.ceil((deadline - Date.now()) / 1000)) : KEPT_SECONDS;
}

/** Sends Web Push notices. No request waits for one. */
export async function createPusher({ io, rooms, people, store, awaitTurn, settings }: Means) {
  const underWay = new Set<Promise<unknown>>();
  /** For each endpoint and room, the message that is being sent. An earlier one is not tried again. */
  const latest = new Map<string, Message>();
  const stopping = new AbortController();
  const { signal } = stopping;
  // If the store cannot be written to yet, they are made when they are first needed.
  await pushKeys(store).catch(logError('push-failed'));

  function inBackground(work: () => Promise<void>) {
    if (underWay.size >= MOST_UNDER_WAY) return log('warn', 'push-dropped');
    const done = work()
      // Not the error's message, which could quote an endpoint.
      .catch((error: Error) => log('warn', 'push-failed', { code: codeOf(error.cause) || codeOf(error) || error.name }))
      .finally(() => underWay.delete(done));
    underWay.add(done);
  }

  /** Says whether the subscription has lapsed. */
  async function deliver(subscriber: Subscriber, message: Message, seconds: number): Promise<boolean> {
    // The setting may have changed since it was stored.
    if (!mayPushTo(subscriber.endpoint, settings.pushHosts)) return false;
    const topic = `${message.room} ${subscriber.endpoint}`;
    latest.set(topic, message);
    try {
      for (const retryMs of [...RETRIES_MS, null]) {
        const keys = await pushKeys(store);
        await awaitTurn('push', BACKGROUND);
        const status = await send({ subscriber, message, seconds, keys, signal }, settings);
        if (status === 404 || status === 410) return true;
        if (status >= 300) log('warn', 'push-refused', { status, host: new URL(subscriber.endpoint).host });
        if (retryMs === null || (status !== 429 && status < 500)) break;
        await pause(retryMs, null, { signal });
        if (latest.get(topic) !== message) break;
      }
      return false;
    } finally {
      if (latest.get(topic) === message) latest.delete(topic);
    }
  }

  async function tellSeat(id: string, room: RoomState, seat: number, kind: NoticeKind) {
    const { key, subscriber } = room.seats[seat] ?? {};
    if (!key || !subscriber || (await isLooking(io, id, key))) return;
    const message = messageOf(kind, id, room, seat, subscriber.words);
    if (!(await deliver(subscriber, message, secondsToKeep(kind, room)))) return;
    await rooms.change(id, (now) => {
      const holder = seatWhere(now, (other) => other.key === key && other.subscriber?.endpoint === subscriber.endpoint);
      return holder === null ? null : { type: 'notify', seat: holder, subscriber: null, lapsed: true };
    });
  }

  async function tellInvited(id: string, room: RoomState, person: string) {
    const { subscriber } = await people.find(person);
    if (!subscriber) return;
    if (!(await deliver(subscriber, messageOf('invited', id, room, null, subscriber.words), KEPT_SECONDS))) return;
    await people.change(person, (now) =>
      now.subscriber?.endpoint === subscriber.endpoint ? { ...now, ...subscribed(now, null, true) } : now,
    );
  }

  return {
    publicKey: async () => (await pushKeys(store)).publicKey,
    /** Call it for each entry that this server has stored. */
    tellOf({ id, room, entry, before }: RoomChanged) {
      if (!entry || !before) return;
      if (entry.type === 'invite') inBackground(() => tellInvited(id, room, entry.person));
      for (const [seat, { subscriber }] of room.seats.entries()) {
        const kind = subscriber && noticeFor(seat, before, room, entry);
        if (kind) inBackground(() => tellSeat(id, room, seat, kind));
      }
    },
    async stop() {
      await Promise.race([Promise.all(underWay), pause(STOP_MS, null, { ref: false })]);
      stopping.abort();
    },
  };
}

export type Pusher = Awaited<ReturnType<typeof createPusher>>;
