import { botSeat, RuleError, tidyName } from '@skiptable/engine';
import { findGame } from '../games.ts';
import { type Entry, FORMAT, type Table } from './entry.ts';
import { deal, isDecided, move, resign } from './play.ts';
import { type Chair, type RoomState, seated } from './state.ts';
import { swapped } from './swap.ts';
import { timed } from './timing.ts';

const chairsAt = ({ seats, skills }: Table) =>
  seats.map((kind, seat): Chair => {
    const skill = skills?.[seat];
    return skill ? botSeat(skill) : { kind };
  });

/** The host stays the host for as long as they have a seat. Then it is the heir, or whoever has the lowest. */
function reseat(room: RoomState, seats: readonly Chair[]): RoomState {
  const heir = room.heir !== null && seats[room.heir]?.key ? room.heir : null;
  if (seats[room.host]?.key) return { ...room, seats, heir };
  const lowest = seats.findIndex(({ key }) => key);
  return { ...room, seats, host: heir ?? Math.max(0, lowest), heir: null };
}

function configure(room: RoomState, { table, from }: Entry & { type: 'configure' }): RoomState {
  const { options, unchosen, target, turnSeconds, position } = table;
  const seats = chairsAt(table).map((chair, i) => {
    const before = room.seats[from ? (from[i] ?? -1) : i];
    return before?.key ? before : chair;
  });
  const set = { ...room, options, unchosen, target, turnSeconds, position, seats };
  if (!from) return set;
  const heir = room.heir === null ? null : from.indexOf(room.heir);
  return { ...set, host: from.indexOf(room.host), heir, swaps: room.swaps + 1 };
}

function sit(room: RoomState, { seat, key, name = '', face }: Entry & { type: 'sit' }): RoomState {
  const sitter = { key, name: tidyName(name) || undefined, face };
  const since = room.match + (isDecided(room) ? 1 : 0);
  return reseat(
    room,
    seated(room, seat, (chair) => ({ ...(chair.resigned ? { kind: 'human', since } : chair), ...sitter })),
  );
}

function change(room: RoomState, entry: Exclude<Entry, { type: 'open' }>): RoomState {
  switch (entry.type) {
    case 'configure':
      return configure(room, entry);
    case 'sit':
      return sit(room, entry);
    case 'resign':
      return resign(room, entry);
    case 'vacate':
      return reseat(
        room,
        seated(room, entry.seat, ({ kind }) => ({ kind })),
      );
    case 'swap':
      return swapped(room, entry.seats);
    case 'heir':
      return { ...room, heir: entry.seat };
    case 'host':
      return { ...room, host: entry.seat, heir: null };
    case 'deal':
      return deal(room, entry);
    case 'move':
      return move(room, entry);
    case 'ready':
      return {
        ...room,
        seats: seated(room, entry.seat, (chair) => ({ ...chair, ready: true, away: false, lapsed: false })),
      };
    case 'away':
      return { ...room, seats: seated(room, entry.seat, (chair) => ({ ...chair, away: true })) };
    case 'back':
      return { ...room, seats: seated(room, entry.seat, (chair) => ({ ...chair, away: false, lapsed: false })) };
    case 'deserted':
    case 'resume':
      return { ...room, deserted: entry.type === 'deserted' };
    default:
      throw new Error(`There is no such change: ${JSON.stringify(entry satisfies never).slice(0, 40)}`);
  }
}

/** The room after one more entry. An illegal move throws the engine's `RuleError`. */
export function apply(room: RoomState | null, entry: Entry): RoomState {
  if (entry.type !== 'open') {
    if (!room) throw new Error('A room starts with its opening');
    const changed = change(room, entry);
    return { ...changed, seq: room.seq + 1, stamp: entry.at, timing: timed(room, changed, entry) };
  }
  if (entry.format > FORMAT) throw new RuleError('bad-version', 'This room comes from a newer release');
  const { skills: _, ...table } = entry.table;
  return {
    ...table,
    game: findGame(entry.game).game,
    seats: chairsAt(entry.table).map((chair, seat) => ({ ...chair, ...entry.strangers?.[seat] })),
    code: entry.code,
    strangers: entry.strangers !== undefined,
    host: 0,
    heir: null,
    swaps: 0,
    seq: 1,
    stamp: entry.at,
    match: 0,
    number: 0,
    play: null,
    trail: [],
    finished: [],
    movers: [],
    results: [],
    first: 0,
    recent: null,
    deserted: false,
    timing: { from: entry.at, madeGood: entry.at, caughtUp: [] },
  };
}
