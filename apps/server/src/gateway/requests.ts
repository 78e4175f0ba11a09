import { RuleError } from '@skiptable/engine';
import { REQUESTS, type Requests } from '@skiptable/online/protocol';
import { missedUpdates, newsFor } from '../room/client-messages.ts';
import * as decide from '../room/decide.ts';
import * as host from '../room/decide-host.ts';
import type { Change } from '../room/entry.ts';
import { type RoomState, seatOf } from '../room/state.ts';
import { BACKGROUND } from '../scheduler.ts';
import { type Caller, enterRoom, guestIn, type Handler, keyOf, placeOf, socketDataFor, withSchema } from './caller.ts';
import { eventHandlers } from './event-requests.ts';
import { joinHandlers } from './join-requests.ts';
import { rateLimiter } from './limits.ts';
import { peopleHandlers } from './people-requests.ts';
import { pushHandlers } from './push-requests.ts';
import { seekHandler } from './seek-request.ts';

/** A server that is killed reports no disconnections, so a quiet room's presence is counted again this often. */
const PRESENCE_MS = 15_000;

/** What one connection may ask, by the name of the request. */
export function handlersFor(caller: Caller): Record<keyof Requests, Handler> {
  const { io, socket, rooms, clock, presence, settings, scheduler, address, onMove } = caller;
  const [mayEmote, mayLookBack] = [rateLimiter(1), rateLimiter(2)];
  let counted = Date.now();

  const place = () => placeOf(socket);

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
      return changed ? {} : { news: newsFor(id, room, key) };
    };
  }

  /** These answers are long, so they have a limit of their own. */
  function lookBack() {
    if (!mayLookBack()) throw new RuleError('too-fast', 'At most 2 looks back a second', { most: 2 });
    return place().id;
  }

  return {
    ...joinHandlers(caller),
    ...eventHandlers(caller),
    ...peopleHandlers(caller),
    ...pushHandlers(caller),
    seek: seekHandler(caller),
    sync: withSchema(REQUESTS.sync, async ({ seq, stamp }) => {
      const { id, key } = place();
      const room = await rooms.read(id);
      // Whoever has gained or lost a seat is counted anew.
      const now = socketDataFor(id, room, key);
      if (now.key !== key || now.seated !== socket.data.seated) return enterRoom(caller, id, room, key);
      clock.runIfOverdue(id, room);
      if (presence.hasFailed(id) || (settings.redis && Date.now() - counted > PRESENCE_MS)) {
        counted = Date.now();
        presence.changed(id);
      }
      const current = room.seq === seq && (stamp === undefined || stamp === room.stamp);
      return current ? {} : { news: newsFor(id, room, key) };
    }),
    rename: withSchema(REQUESTS.rename, changing(decide.rename)),
    configure: withSchema(REQUESTS.configure, async (request) => {
      const { id, key } = place();
      const room = await rooms.read(id);
      const isGuest = room.play && key !== room.opener && decide.mustSit(room, key) !== room.host;
      const connected = isGuest ? await presence.connected(id) : undefined;
      return changing((latest) => host.configure(latest, key, request, connected))(request);
    }),
    unseat: withSchema(REQUESTS.unseat, changing(host.unseat)),
    swap: withSchema(REQUESTS.swap, changing(host.swap)),
    start: withSchema(REQUESTS.start, changing(host.start)),
    move: withSchema(REQUESTS.move, async (request) => {
      const started = performance.now();
      const answer = await changing(decide.move)(request);
      onMove?.((performance.now() - started) / 1000);
      return answer;
    }),
    next: withSchema(REQUESTS.next, changing(decide.next)),
    decline: withSchema(REQUESTS.decline, changing(decide.decline)),
    back: withSchema(REQUESTS.back, changing(decide.back)),
    leave: withSchema(REQUESTS.leave, changing(decide.leave)),
    emote: withSchema(REQUESTS.emote, async ({ emote }) => {
      const { id, key } = place();
      const seat = decide.mustSit(await rooms.read(id), key);
      if (!mayEmote()) throw new RuleError('too-fast', 'One emote a second', { most: 1 });
      io.to(id).emit('emote', { seat, emote });
      return {};
    }),
    sit: withSchema(REQUESTS.sit, async (request) => {
      const [{ id }, key, guest] = [place(), keyOf(request.token), guestIn(request)];
      return enterRoom(caller, id, await rooms.change(id, (room) => decide.sit(room, key, guest)), key);
    }),
    resign: withSchema(REQUESTS.resign, async () => {
      const { id, key } = place();
      return enterRoom(caller, id, await rooms.change(id, (room) => decide.resign(room, key)), key);
    }),
    recall: withSchema(REQUESTS.recall, async ({ match }) => ({ record: await rooms.record(lookBack(), match) })),
    missed: withSchema(REQUESTS.missed, async ({ after }) => {
      const room = await rooms.read(lookBack());
      const seat = seatOf(room, place().key);
      // Making them is most of the work, and with Redis that would be no part of the request's own turn.
      return {
        updates: await scheduler.inTurn(`updates ${address}`, BACKGROUND, () => missedUpdates(room, seat, after)),
      };
    }),
  };
}
