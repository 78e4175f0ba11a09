import { RuleError } from '@skiptable/engine';
import { REQUESTS, type Requests } from '@skiptable/online/protocol';
import * as decide from '../room/decide.ts';
import type { Change } from '../room/entry.ts';
import { missedBy, newsFor } from '../room/news.ts';
import { type RoomState, seatOf } from '../room/state.ts';
import { BACKGROUND } from '../scheduler.ts';
import { arrive, type Caller, checked, type Handler, hash, placeIn } from './caller.ts';
import { allowance } from './limits.ts';
import { seeking } from './seeking.ts';
import { waysIn } from './ways-in.ts';

/** A server that is killed says no goodbyes, so a quiet room's presence is counted again this often. */
const PRESENCE_MS = 15_000;

/** What one connection may ask, by the name of the request. */
export function handlersFor(caller: Caller): Record<keyof Requests, Handler> {
  const { io, socket, rooms, clock, presence, settings, scheduler, address, onMove } = caller;
  const [mayEmote, mayLookBack] = [allowance(1), allowance(2)];
  let counted = Date.now();

  function place() {
    const { room: id, key = null } = socket.data;
    if (!id) throw new RuleError('not-joined', 'Open or join a room first');
    return { id, key };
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
      return changed ? {} : { news: newsFor(id, room, key) };
    };
  }

  /** These answers are long, so they have a limit of their own. */
  function lookBack() {
    if (!mayLookBack()) throw new RuleError('too-fast', 'At most 2 looks back a second', { most: 2 });
    return place().id;
  }

  return {
    ...waysIn(caller),
    seek: seeking(caller),
    sync: checked(REQUESTS.sync, async ({ seq, stamp }) => {
      const { id, key } = place();
      const room = await rooms.read(id);
      // Whoever has gained or lost a seat is counted anew.
      const now = placeIn(id, room, key);
      if (now.key !== key || now.seated !== socket.data.seated) return arrive(caller, id, room, key);
      clock.hurry(id, room);
      if (presence.hasFailed(id) || (settings.redis && Date.now() - counted > PRESENCE_MS)) {
        counted = Date.now();
        presence.changed(id);
      }
      const current = room.seq === seq && (stamp === undefined || stamp === room.stamp);
      return current ? {} : { news: newsFor(id, room, key) };
    }),
    rename: checked(REQUESTS.rename, changing(decide.rename)),
    configure: checked(REQUESTS.configure, changing(decide.configure)),
    unseat: checked(REQUESTS.unseat, changing(decide.unseat)),
    swap: checked(REQUESTS.swap, changing(decide.swap)),
    start: checked(REQUESTS.start, changing(decide.start)),
    move: checked(REQUESTS.move, async (request) => {
      const started = performance.now();
      const answer = await changing(decide.move)(request);
      onMove?.((performance.now() - started) / 1000);
      return answer;
    }),
    next: checked(REQUESTS.next, changing(decide.next)),
    decline: checked(REQUESTS.decline, changing(decide.decline)),
    back: checked(REQUESTS.back, changing(decide.back)),
    leave: checked(REQUESTS.leave, changing(decide.leave)),
    emote: checked(REQUESTS.emote, async ({ emote }) => {
      const { id, key } = place();
      const seat = decide.mustSit(await rooms.read(id), key);
      if (!mayEmote()) throw new RuleError('too-fast', 'One emote a second', { most: 1 });
      io.to(id).emit('emote', { seat, emote });
      return {};
    }),
    sit: checked(REQUESTS.sit, async ({ token, ...guest }) => {
      const [{ id }, key] = [place(), hash('seat', token)];
      return arrive(caller, id, await rooms.change(id, (room) => decide.sit(room, key, guest)), key);
    }),
    resign: checked(REQUESTS.resign, async () => {
      const { id, key } = place();
      return arrive(caller, id, await rooms.change(id, (room) => decide.resign(room, key)), key);
    }),
    recall: checked(REQUESTS.recall, async ({ match }) => ({ record: await rooms.record(lookBack(), match) })),
    missed: checked(REQUESTS.missed, async ({ after }) => {
      const room = await rooms.read(lookBack());
      const seat = seatOf(room, place().key);
      // Making them is most of the work, and with Redis that would be no part of the request's own turn.
      return { updates: await scheduler.inTurn(`updates ${address}`, BACKGROUND, () => missedBy(room, seat, after)) };
    }),
  };
}
