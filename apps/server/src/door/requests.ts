import { createHash } from 'node:crypto';
import { RuleError } from '@skiptable/engine';
import { type Notices, REQUESTS, type Requests } from '@skiptable/online/protocol';
import * as v from 'valibot';
import { type Client, enter, type Io } from '../audience.ts';
import type { Clock } from '../clock.ts';
import { log } from '../log.ts';
import type { Presence } from '../presence.ts';
import * as decide from '../room/decide.ts';
import { type Change, FORMAT } from '../room/entry.ts';
import { newsFor } from '../room/news.ts';
import { type RoomState, seatOf } from '../room/state.ts';
import { resumption } from '../room/timing.ts';
import type { Rooms } from '../rooms.ts';
import type { Settings } from '../settings.ts';
import type { Health } from '../store/health.ts';
import type { Store } from '../store/store.ts';
import { allowance } from './limits.ts';

export interface House {
  readonly io: Io;
  readonly rooms: Rooms;
  readonly store: Store & Health;
  readonly clock: Clock;
  readonly presence: Presence;
  readonly settings: Settings;
  /** Told how long each move took to store and tell. */
  readonly onMove: ((seconds: number) => void) | undefined;
}

type Handler = (data: unknown) => Promise<Notices['news'] | undefined>;

/** A server that is killed says no goodbyes, so a quiet room's presence is counted again this often. */
const PRESENCE_MS = 15_000;

const hash = (purpose: string, token: string) => createHash('sha256').update(`${purpose} ${token}`).digest('hex');

function checked<Schema extends v.GenericSchema>(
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

/** What one connection may ask, by the name of the request. */
export function handlersFor(
  { io, rooms, store, clock, presence, settings, onMove }: House,
  socket: Client,
  address: string,
): Record<keyof Requests, Handler> {
  const mayEmote = allowance(1);
  let counted = Date.now();

  function place() {
    const { room: id, key = null } = socket.data;
    if (!id) throw new RuleError('not-joined', 'Open or join a room first');
    return { id, key };
  }

  async function arrive(id: string, room: RoomState, key: string | null) {
    const old = socket.data.room;
    await enter(socket, id, seatOf(room, key) === null ? null : key);
    for (const changed of new Set([id, old ?? id])) presence.changed(changed);
    // Read again, now that nothing later can be missed. A room that takes no more changes can still be seen.
    const latest = await rooms.change(id, (now) => resumption(now, store.upSince())).catch(() => rooms.read(id));
    clock.schedule(id, latest);
    return newsFor(id, latest, seatOf(latest, key));
  }

  function changing<Request>(rule: (room: RoomState, key: string | null, request: Request) => Change | null) {
    return async (request: Request) => {
      const { id, key } = place();
      let changed = true;
      const room = await rooms.change(id, (latest) => {
        const change = rule(latest, key, request);
        changed = change !== null;
        return change;
      });
      // A request that was sent twice may have missed the news of the first time.
      return changed ? undefined : newsFor(id, room, seatOf(room, key));
    };
  }

  return {
    open: checked(REQUESTS.open, async ({ token, name, face, game, ...chosen }) => {
      // The id comes from the token, so that asking twice opens one room. It cannot be turned back into the token.
      const [id, key] = [hash('room', token).slice(0, 16), hash('seat', token)];
      const table = decide.checkTable(game, chosen);
      async function opening(): Promise<Change> {
        const most = settings.roomsAnHour;
        if ((await store.countRoom(address)) > most)
          throw new RuleError('too-many-rooms', `At most ${most} new rooms an hour`, { most });
        log('info', 'room-opened', { game });
        return { type: 'open', format: FORMAT, game, table };
      }
      return arrive(id, await rooms.change(id, (room) => decide.join(room, key, { name, face }), opening), key);
    }),
    join: checked(REQUESTS.join, async ({ room: id, token, name, face, watch }) => {
      const key = watch ? null : hash('seat', token);
      return arrive(id, await rooms.change(id, (room) => (key ? decide.join(room, key, { name, face }) : null)), key);
    }),
    sync: checked(REQUESTS.sync, async ({ seq, stamp }) => {
      const { id, key } = place();
      const room = await rooms.read(id);
      // Whoever has lost their seat is a spectator from now on.
      if (key && seatOf(room, key) === null) return arrive(id, room, null);
      clock.tryAgain(id);
      if (presence.hasFailed(id) || (settings.redis && Date.now() - counted > PRESENCE_MS)) {
        counted = Date.now();
        presence.changed(id);
      }
      const current = room.seq === seq && (stamp === undefined || stamp === room.stamp);
      return current ? undefined : newsFor(id, room, seatOf(room, key));
    }),
    rename: checked(REQUESTS.rename, changing(decide.rename)),
    configure: checked(REQUESTS.configure, changing(decide.configure)),
    unseat: checked(REQUESTS.unseat, changing(decide.unseat)),
    swap: checked(REQUESTS.swap, async (request) => {
      const news = await changing(decide.swap)(request);
      presence.changed(place().id);
      return news;
    }),
    start: checked(REQUESTS.start, changing(decide.start)),
    move: checked(REQUESTS.move, async (request) => {
      const started = performance.now();
      const news = await changing(decide.move)(request);
      onMove?.((performance.now() - started) / 1000);
      return news;
    }),
    next: checked(REQUESTS.next, changing(decide.next)),
    back: checked(REQUESTS.back, changing(decide.back)),
    leave: checked(REQUESTS.leave, changing(decide.leave)),
    emote: checked(REQUESTS.emote, async ({ emote }) => {
      const { id, key } = place();
      const seat = decide.mustSit(await rooms.read(id), key);
      if (!mayEmote()) throw new RuleError('too-fast', 'One emote a second', { most: 1 });
      io.to(id).emit('emote', { seat, emote });
      return undefined;
    }),
  };
}
