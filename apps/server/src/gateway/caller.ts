import { createHash, randomInt } from 'node:crypto';
import { RuleError } from '@skiptable/engine';
import type { Reply, Requests } from '@skiptable/online/protocol';
import * as v from 'valibot';
import { type Client, type Io, joinChannels } from '../channels.ts';
import type { Clock } from '../clock.ts';
import type { Events } from '../event/events.ts';
import type { EventRunner } from '../event/runner.ts';
import type { People } from '../people/people.ts';
import type { Presence } from '../presence.ts';
import type { Pusher } from '../push/pusher.ts';
import type { Queues } from '../quick/queue.ts';
import { newsFor } from '../room/client-messages.ts';
import { keysIn, type RoomState, seatOf } from '../room/state.ts';
import { resumeAfterOutage } from '../room/timing.ts';
import type { Rooms } from '../rooms.ts';
import type { Scheduler } from '../scheduler.ts';
import type { Settings } from '../settings.ts';
import type { Health } from '../store/health.ts';
import type { Store } from '../store/store.ts';

export interface Services {
  readonly io: Io;
  readonly rooms: Rooms;
  readonly events: Events;
  readonly runner: EventRunner;
  readonly store: Store & Health;
  readonly scheduler: Scheduler;
  readonly clock: Clock;
  readonly presence: Presence;
  readonly queues: Queues;
  readonly people: People;
  readonly pusher: Pusher;
  readonly settings: Settings;
  /** Told how long each move took to store and tell. */
  readonly onMove: ((seconds: number) => void) | undefined;
}

/** One connection, and all that its requests may use. */
export interface Caller extends Services {
  readonly socket: Client;
  readonly address: string;
}

export type Answer = Omit<Extract<Reply, { ok: true }>, 'ok'>;
export type Handler = (data: unknown) => Promise<Answer>;

export const hash = (purpose: string, token: string) =>
  createHash('sha256').update(`${purpose} ${token}`).digest('hex');

/** What a room or an event stores in place of a token. */
export const keyOf = (token: string) => hash('seat', token);

/** What others know the holder of an identity by. */
export const personOf = (identity: string) => hash('person', identity).slice(0, 24);

/** A request's player, as a room stores them. */
export const guestIn = ({ name, face, identity }: Requests['sit']) => ({
  name,
  face,
  person: identity && personOf(identity),
});

/** Nine digits that no room or event has. */
export async function freeCode(caller: Caller): Promise<string> {
  const code = String(randomInt(1e8, 1e9));
  return (await caller.store.roomOf(code)) === null ? code : freeCode(caller);
}

/** The room that a connection is in, and its key there. */
export function placeOf({ data: { room: id, key = null } }: Client) {
  if (!id) throw new RuleError('not-joined', 'Open or join a room first');
  return { id, key };
}

export function withSchema<Schema extends v.GenericSchema>(
  schema: Schema,
  handle: (request: v.InferOutput<Schema>) => ReturnType<Handler>,
): Handler {
  return (data) => {
    const { success, output, issues } = v.safeParse(schema, data);
    if (success) return handle(output);
    const field = v.getDotPath(issues[0]) ?? 'request';
    throw new RuleError('bad-request', `${field}: ${issues[0].message}`.slice(0, 200), { field });
  };
}

/** Where a connection with this key belongs in a room. */
export const socketDataFor = (id: string, room: RoomState, key: string | null) => ({
  room: id,
  key: key !== null && keysIn(room).has(key) ? key : null,
  seated: seatOf(room, key) !== null,
});

/** Puts the connection in a room, and answers with the room's whole state. */
export async function enterRoom(caller: Caller, id: string, room: RoomState, key: string | null): Promise<Answer> {
  const { socket, presence, rooms, store, clock } = caller;
  const old = socket.data.room;
  await joinChannels(socket, socketDataFor(id, room, key));
  for (const changed of new Set([id, old ?? id])) presence.changed(changed);
  // Read again, now that nothing later can be missed. A room that takes no more changes can still be seen.
  const latest = await rooms.change(id, (now) => resumeAfterOutage(now, store.upSince())).catch(() => rooms.read(id));
  clock.schedule(id, latest);
  return { news: newsFor(id, latest, key) };
}
