import { setTimeout as pause } from 'node:timers/promises';
import { type Io, isLooking, type SocketData } from '../channels.ts';
import { log, logError } from '../log.ts';
import { type People, withDevice } from '../people/people.ts';
import { inviterOf } from '../room/invitations.ts';
import { nextTask } from '../room/next-task.ts';
import { type RoomState, seatOf, seatWhere } from '../room/state.ts';
import type { RoomChanged, Rooms } from '../rooms.ts';
import type { AwaitTurn } from '../scheduler.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import { awaitedOf, type NoticeKind, noticeFor, pushMessage } from './notices.ts';
import { createSender, pushKeys } from './send.ts';
import { changesNothing, type Device, reachable } from './subscriber.ts';

/** While this many are under way, more are dropped: services that hang must not fill the server. */
const MOST_UNDER_WAY = 2000;
/** How long a service keeps a notice that no clock ends sooner. */
const KEPT_SECONDS = 7 * 24 * 3600;
/** A connection that has died is noticed within this time. */
const SILENCE_MS = 25_000;
const STOP_MS = 2000;

interface Dependencies {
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

/** Decides who is sent a Web Push notice. No request waits for one. */
export async function createPusher({ io, rooms, people, store, awaitTurn, settings }: Dependencies) {
  const underWay = new Set<Promise<unknown>>();
  const stopping = new AbortController();
  const deliver = createSender(store, settings, awaitTurn, stopping.signal);
  // If the store cannot be written to yet, they are made when they are first needed.
  await pushKeys(store).catch(logError('push-failed'));

  function inBackground(work: () => Promise<unknown>) {
    if (underWay.size >= MOST_UNDER_WAY) return log('warn', 'push-dropped');
    const done = work()
      .catch((error: unknown) => stopping.signal.aborted || logError('push-failed')(error))
      .finally(() => underWay.delete(done));
    underWay.add(done);
  }

  /** A rematch is a way of asking, so it is not pushed for people whom the player has forgotten. */
  async function isAskedOnlyByForgotten({ seats }: RoomState, person: string | undefined) {
    const { forgotten = {} } = person ? await people.find(person) : {};
    return seats.every((other) => !other.ready || (other.person && forgotten[other.person]));
  }

  async function tellSeat(id: string, room: RoomState, seat: number, kind: NoticeKind) {
    const { key, person } = room.seats[seat] ?? {};
    if (!key || (await isLooking(io, id, key))) return;
    if (kind === 'rematch' && (await isAskedOnlyByForgotten(room, person))) return;
    const isStillDue = async () => (await rooms.read(id)).number === room.number && !(await isLooking(io, id, key));
    const seconds = secondsToKeep(kind, room);

    async function tellDevice(device: Device) {
      const message = pushMessage(kind, id, room, seat, device.subscriber.words);
      if ((await deliver({ subscriber: device.subscriber, message, seconds }, isStillDue)) !== 'lapsed') return;
      const change = { ...device, lapsed: true } as const;
      await rooms.change(id, (now) => {
        const holder = seatWhere(now, (other) => other.key === key && !changesNothing(other, change));
        return holder === null ? null : { type: 'notify', seat: holder, ...change };
      });
    }
    await Promise.all(reachable(room.seats[seat]).map(tellDevice));
  }

  async function tellInvited(id: string, room: RoomState, person: string) {
    const isStillDue = async () => inviterOf(await rooms.read(id), person) !== null;

    async function tellDevice(device: Device) {
      const { subscriber } = device;
      const message = pushMessage('invited', id, room, null, subscriber.words);
      if ((await deliver({ subscriber, message, seconds: KEPT_SECONDS }, isStillDue)) !== 'lapsed') return;
      await people.change(person, (now) => withDevice(now, { ...device, lapsed: true }));
    }
    await Promise.all(reachable(await people.find(person)).map(tellDevice));
  }

  return {
    publicKey: async () => (await pushKeys(store)).publicKey,
    /** Call it for each entry that this server has stored. */
    tellOf({ id, room, entry, before }: RoomChanged) {
      if (!entry || !before) return;
      if (entry.type === 'invite') inBackground(() => tellInvited(id, room, entry.person));
      for (const [seat, roomSeat] of room.seats.entries()) {
        const kind = reachable(roomSeat).length > 0 && noticeFor(seat, before, room, entry);
        if (kind) inBackground(() => tellSeat(id, room, seat, kind));
      }
    },
    /** A connection that seemed to be looking has turned out to be dead. A turn that began meanwhile was never seen. */
    tellOfMissedTurn({ room: id, key, seated, hidden }: SocketData) {
      if (!id || !seated || hidden) return;
      inBackground(async () => {
        const room = await rooms.read(id);
        const seat = seatOf(room, key ?? null);
        const isFresh = room.turn.ownMoves === 0 && Date.now() - room.timing.from < SILENCE_MS;
        if (seat !== null && isFresh && awaitedOf(room, seat) === 'turn') await tellSeat(id, room, seat, 'turn');
      });
    },
    async stop() {
      await Promise.race([Promise.all(underWay), pause(STOP_MS, null, { ref: false })]);
      stopping.abort();
    },
  };
}

export type Pusher = Awaited<ReturnType<typeof createPusher>>;
