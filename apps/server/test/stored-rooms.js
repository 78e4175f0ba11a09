// Rooms that would take too long to play through a server, written straight into a store that no server has open.
import { createHash } from 'node:crypto';
import { updateFor } from '@skiptable/engine';
import { ClassicLevel } from 'classic-level';
import { Redis } from 'ioredis';
import { apply } from '../dist/room/apply.js';
import { nextTask } from '../dist/room/next-task.js';
import { checkTableConfig } from '../dist/room/table-config.js';
import { isSlow } from '../dist/room/timing.js';

export const tokenAt = (seat) => String(seat).repeat(32);
export const keyOf = (token) => createHash('sha256').update(`seat ${token}`).digest('hex');

/** Keeps a round of Skip-Bo under open rules from ending: nobody plays their stock. */
export function endlessMove(legal, pick) {
  const safe = legal.filter((move) => !move.startsWith('s'));
  const builds = safe.filter((move) => move.includes('>b'));
  return pick(builds.length > 0 ? builds : safe.length > 0 ? safe : legal);
}

/** A lobby of format 4 whose seats are all taken, and the ways to add to its log. */
export function logOf({ game = 'skippity', seats = ['human', 'human'], at = Date.now(), ...table } = {}) {
  const log = { entries: [], room: null };
  log.add = (change) => {
    const entry = { ...change, at };
    log.room = apply(log.room, entry);
    log.entries.push(JSON.stringify(entry));
    return log;
  };
  const pick = (moves) => moves[(log.room.seq * 7919) % moves.length];
  log.deal = () => log.add({ type: 'deal', seed: String(log.room.seq), first: 0 });
  /** Makes so many moves, or as many as end the round. */
  log.play = (moves = Infinity, { endless, byBot } = {}) => {
    for (let made = 0; made < moves && !log.room.play.outcome; made++) {
      const { turn, legal } = updateFor(log.room.game, log.room.play, log.room.game.turn(log.room.play.state));
      const move = endless ? endlessMove(legal, pick) : (legal.find((one) => one.startsWith('s')) ?? pick(legal));
      log.add({ type: 'move', seat: turn, move, byBot });
    }
    return log;
  };
  log.add({ type: 'open', format: 4, game, table: checkTableConfig(game, { seats, turnSeconds: 60, ...table }) });
  for (const [seat, kind] of seats.entries()) {
    if (kind === 'human') log.add({ type: 'sit', seat, key: keyOf(tokenAt(seat)), name: `Player ${seat}` });
  }
  return log;
}

const WRITERS = {
  async disk({ DATA_DIR }, rooms) {
    const db = new ClassicLevel(DATA_DIR);
    await db.open();
    for (const { id, entries, wakeAt, slow } of rooms) {
      const batch = db.batch();
      for (const [i, entry] of entries.entries()) batch.put(`entry/${id}/${String(i).padStart(9, '0')}`, entry);
      batch.put(`head/${id}`, JSON.stringify({ format: 1, length: entries.length, wakeAt, touched: Date.now(), slow }));
      await batch.write();
    }
    await db.close();
  },
  async redis({ REDIS_URL }, rooms) {
    const redis = new Redis(REDIS_URL);
    const batch = redis.pipeline();
    for (const { id, entries, wakeAt } of rooms) {
      for (let i = 0; i < entries.length; i += 1000) batch.rpush(`skip-table:room:${id}`, entries.slice(i, i + 1000));
      if (wakeAt !== null) batch.zadd('skip-table:due', wakeAt, id);
    }
    await batch.exec();
    await redis.quit();
  },
};

/** Stores logs by their rooms' ids, under the keys of format 1 and with no snapshots. */
export function writeRooms({ env }, logs) {
  const rooms = Object.entries(logs).map(([id, { entries, room }]) => ({
    id,
    entries,
    wakeAt: (room && nextTask(room)?.at) ?? null,
    slow: room && isSlow(room) ? true : undefined,
  }));
  return WRITERS[env.REDIS_URL ? 'redis' : 'disk'](env, rooms);
}

/** The same log under many ids. */
export const copiesOf = (log, count, prefix) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${prefix}-${i}`, log]));
