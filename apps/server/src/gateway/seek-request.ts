import { randomBytes } from 'node:crypto';
import { RuleError } from '@skiptable/engine';
import { REQUESTS, type Requests } from '@skiptable/online/protocol';
import { findGame } from '../games.ts';
import { log } from '../log.ts';
import { afterSeek, afterWithdrawal, OPENING_MS, type Pair, pairOf } from '../quick/pairs.ts';
import { randomIdentity } from '../quick/random-identity.ts';
import { resign } from '../room/decide.ts';
import { type Change, FORMAT, type Occupant } from '../room/entry.ts';
import { nextDeal } from '../room/next-task.ts';
import { isDecided, type RoomState, seatOf } from '../room/state.ts';
import { checkTableConfig } from '../room/table-config.ts';
import { type Caller, enterRoom, keyOf, withSchema } from './caller.ts';
import { countHourly } from './hourly.ts';

/** The most seekers of one game at a time, with those who have just been paired. */
const MOST_SEEKERS = 2000;
const TURN_SECONDS = 60;

function openingFor(game: string, { seekers }: Pair): Change {
  const strangers: Occupant[] = [];
  for (const { key, face } of seekers) strangers.push({ key, ...randomIdentity(face, strangers) });
  const table = checkTableConfig(game, {
    seats: ['human', 'human'],
    turnSeconds: TURN_SECONDS,
    options: { ...findGame(game).quickMatchOptions, first: 'random' },
  });
  log('info', 'quick-match', { game });
  return { type: 'open', format: FORMAT, game, table, strangers };
}

const channelOf = (key: string) => `seeker/${key}`;

/** Whether a quick match of theirs is under way in this room, or about to be. */
const sitsIn = (room: RoomState | null, key: string) =>
  room?.strangers === true && seatOf(room, key) !== null && !isDecided(room);

const dealOnce = (room: RoomState) => (room.play ? null : nextDeal(room));

/** A search for a quick match. The client asks again and again, so any server can take it up. */
export function seekHandler(caller: Caller) {
  const { io, rooms, queues, socket } = caller;
  let search: { readonly game: string; readonly key: string } | undefined;
  /** The last offer that this connection was given. */
  let offered: { readonly room: string; readonly other: string } | undefined;

  function withdraw() {
    const { game, key } = search ?? {};
    [search, offered] = [undefined, undefined];
    if (!game || !key) return;
    void socket.leave(channelOf(key));
    // If this fails, their silence does the same.
    queues(game, (pairs) => afterWithdrawal(pairs, key)).catch(() => {});
  }
  socket.on('disconnect', withdraw);

  async function begin(game: string, key: string) {
    if (search?.game === game && search.key === key) return;
    await countHourly(caller, 'sought');
    withdraw();
    search = { game, key };
    if (socket.connected) await socket.join(channelOf(key));
  }

  async function take(id: string, key: string, stop: boolean | undefined) {
    search = undefined;
    const dealt = await rooms.change(id, dealOnce);
    if (!stop) return enterRoom(caller, id, dealt, key);
    await rooms.change(id, (room) => resign(room, key));
    return {};
  }

  /** A server that is killed withdraws nobody, but its connections are gone at once. */
  async function isConnected(key: string) {
    if (io.sockets.adapter.rooms.has(channelOf(key))) return true;
    // If some server does not answer, the time at which they were last heard decides.
    return io
      .in(channelOf(key))
      .fetchSockets()
      .then(
        ({ length }) => length > 0,
        () => true,
      );
  }

  /** Stores that the seeker has been heard, and gives their pair. */
  async function hear(key: string, { game, face, offer, stop }: Requests['seek']) {
    // An offer that another connection was given is made again first, so that the other seeker is known.
    const other = offer === offered?.room ? offered?.other : undefined;
    const isOff = stop || (other !== undefined && !(await isConnected(other)));
    const call = { key, face, offer: other && offer, newRoomId: randomBytes(8).toString('hex') };
    const pairs = await queues(game, (all, now) => {
      if (isOff || socket.disconnected) return afterWithdrawal(all, key);
      const next = afterSeek(all, call, now);
      return next.length * 2 > MOST_SEEKERS ? all : next;
    });
    const pair = pairOf(pairs, key);
    if (pair || pairs.length * 2 < MOST_SEEKERS) return pair;
    throw new RuleError('too-many-seekers', `At most ${MOST_SEEKERS} may look at once`, { most: MOST_SEEKERS });
  }

  /** A sealed pair's room, which is opened if it is not too late for that. */
  async function roomOf(game: string, pair: Pair) {
    if (!pair.sealed) return null;
    if (Date.now() - pair.sealed >= OPENING_MS) return rooms.find(pair.room);
    return rooms.change(pair.room, dealOnce, async () => openingFor(game, pair));
  }

  return withSchema(REQUESTS.seek, async (request) => {
    const { token, game, offer, stop } = request;
    const key = keyOf(token);
    findGame(game);
    if (offer && sitsIn(await rooms.findFor(offer, key), key)) return take(offer, key, stop);
    await begin(game, key);
    const pair = await hear(key, request);
    // Whoever stops and starts again has begun another search.
    if (stop && !pair) withdraw();
    const other = pair?.seekers.find((seeker) => seeker.key !== key)?.key;
    const isNewOffer = pair?.room !== offered?.room;
    offered = pair && other ? { room: pair.room, other } : undefined;
    if (!pair || !other) return {};
    const room = await roomOf(game, pair);
    const isSeated = sitsIn(room, key);
    // The other stopped in the last moment, or this match is over already: the search starts again.
    if (room && !isSeated) await queues(game, (all) => all.filter((one) => one.room !== pair.room));
    // The other asks at once, and not at their next turn to.
    if (isSeated || (isNewOffer && !pair.sealed)) io.to(channelOf(other)).emit('stirred', { room: pair.room });
    return isSeated ? take(pair.room, key, stop) : { offer: pair.room };
  });
}
