import { randomBytes } from 'node:crypto';
import { RuleError } from '@skiptable/engine';
import { REQUESTS } from '@skiptable/online/protocol';
import { findGame } from '../games.ts';
import { log } from '../log.ts';
import { madeUp } from '../quick/made-up.ts';
import { heard, OPENING_MS, type Pair, pairOf, withdrawn } from '../quick/pairs.ts';
import { nextDeal } from '../room/agenda.ts';
import { resign } from '../room/decide.ts';
import { type Change, FORMAT, type Sitter } from '../room/entry.ts';
import { isDecided } from '../room/play.ts';
import { type RoomState, seatOf } from '../room/state.ts';
import { checkTable } from '../room/table.ts';
import { arrive, type Caller, checked, hash } from './caller.ts';

/** The most seekers of one game at a time, with those who have just been paired. */
const MOST_SEEKERS = 2000;

function openingFor(game: string, { seekers }: Pair): Change {
  const strangers: Sitter[] = [];
  for (const { key, face } of seekers) strangers.push({ key, ...madeUp(face, strangers) });
  const table = checkTable(game, { seats: ['human', 'human'], options: { ...findGame(game).quick, first: 'random' } });
  log('info', 'quick-match', { game });
  return { type: 'open', format: FORMAT, game, table, strangers };
}

const dealOnce = (room: RoomState) => (room.play ? null : nextDeal(room));

/** A search for a quick match. The client asks again and again, so any server can take it up. */
export function seeking(caller: Caller) {
  const { rooms, store, queues, settings, socket, address } = caller;
  let search: { readonly game: string; readonly key: string } | undefined;

  function withdraw() {
    const { game, key } = search ?? {};
    // If this fails, their silence does the same.
    if (game && key) queues(game, (pairs) => withdrawn(pairs, key)).catch(() => {});
    search = undefined;
  }
  socket.on('disconnect', withdraw);

  async function begin(game: string, key: string) {
    if (search?.game === game && search.key === key) return;
    const most = settings.searchesAnHour;
    if ((await store.count('sought', address)) > most)
      throw new RuleError('too-many-searches', `At most ${most} searches an hour`, { most });
    withdraw();
    search = { game, key };
  }

  /** Whether a quick match of theirs is under way in this room, or about to be. */
  async function sitsIn(id: string | undefined, key: string) {
    const room = id === undefined ? null : await rooms.find(id);
    return room?.strangers === true && seatOf(room, key) !== null && !isDecided(room);
  }

  async function take(id: string, key: string, stop: boolean | undefined) {
    search = undefined;
    const dealt = await rooms.change(id, dealOnce);
    if (!stop) return arrive(caller, id, dealt, key);
    await rooms.change(id, (room) => resign(room, key));
    return {};
  }

  return checked(REQUESTS.seek, async ({ token, game, face, offer, stop }) => {
    const key = hash('seat', token);
    findGame(game);
    if (offer && (await sitsIn(offer, key))) return take(offer, key, stop);
    await begin(game, key);
    const call = { key, face, offer, spare: randomBytes(8).toString('hex') };
    const pairs = await queues(game, (all, now) => {
      if (stop || socket.disconnected) return withdrawn(all, key);
      const next = heard(all, call, now);
      return next.length * 2 > MOST_SEEKERS ? all : next;
    });
    const pair = pairOf(pairs, key);
    if (!pair && pairs.length * 2 >= MOST_SEEKERS)
      throw new RuleError('too-many-seekers', `At most ${MOST_SEEKERS} may look for a game at once`, {
        most: MOST_SEEKERS,
      });
    if (pair?.sealed && Date.now() - pair.sealed < OPENING_MS)
      await rooms.change(pair.room, dealOnce, async () => openingFor(game, pair));
    if (pair?.sealed && (await sitsIn(pair.room, key))) return take(pair.room, key, stop);
    return { offer: pair?.offered ? pair.room : undefined };
  });
}
