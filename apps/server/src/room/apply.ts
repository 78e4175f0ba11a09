import { botSeat, RuleError } from '@skiptable/engine';
import { findGame } from '../games.ts';
import { devicesAfter } from '../push/subscriber.ts';
import { paidUntilAfter } from './change-limit.ts';
import { type Change, type Entry, FORMAT, type TableConfig } from './entry.ts';
import { deal, move } from './play.ts';
import { giveToBot, resign, sit, vacate } from './seats.ts';
import { isPlayedOut, isStaying, NEW_TURN, type RoomSeat, type RoomState, updateSeat } from './state.ts';
import { swapped } from './swap.ts';
import { isSlow, lastTurnSeconds, timingAfter } from './timing.ts';

const roomSeatsAt = ({ seats, skills }: TableConfig) =>
  seats.map((kind, seat): RoomSeat => {
    const skill = skills?.[seat];
    return skill ? botSeat(skill) : { kind };
  });

function configure(
  room: RoomState,
  { table, game: id, from }: Omit<Change & { type: 'configure' }, 'type'>,
): RoomState {
  const { options, unchosen, target, turnSeconds, grows, position } = table;
  const game = id ? findGame(id).game : room.game;
  const seats = roomSeatsAt(table).map((roomSeat, i) => {
    const before = room.seats[from ? (from[i] ?? -1) : i];
    return before?.key ? before : roomSeat;
  });
  const set = { ...room, game, options, unchosen, target, turnSeconds, grows, position, seats };
  if (!from) return set;
  const heir = room.heir === null ? null : from.indexOf(room.heir);
  return { ...set, host: from.indexOf(room.host), heir, swaps: room.swaps + 1 };
}

const marked = (room: RoomState, seat: number, marks: Partial<RoomSeat>): RoomState => ({
  ...room,
  seats: updateSeat(room, seat, (roomSeat) => ({ ...roomSeat, ...marks })),
});

function away(room: RoomState, { seat, timedOut }: Entry & { type: 'resign' | 'away' }): RoomState {
  const turn = timedOut ? { ...room.turn, timedOut } : room.turn;
  return marked({ ...room, turn }, seat, { away: true, ...(isPlayedOut(room) && { declined: true }) });
}

function ready(room: RoomState, seat: number): RoomState {
  const asked = (roomSeat: RoomSeat, other: number) =>
    other !== seat && !roomSeat.ready ? { ...roomSeat, askedAfter: room.match } : roomSeat;
  const seats = isPlayedOut(room) ? room.seats.map(asked) : room.seats;
  return marked({ ...room, seats }, seat, { ready: true, away: false, lapsed: false });
}

function change(room: RoomState, entry: Exclude<Entry, { type: 'open' }>): RoomState {
  switch (entry.type) {
    case 'configure':
      return configure(room, entry);
    case 'sit':
      return sit(entry.table ? configure(room, { table: entry.table }) : room, entry);
    case 'clock':
      return { ...room, turnSeconds: entry.turnSeconds, deserted: room.deserted && !isSlow(entry) };
    case 'resign':
      return resign(room, entry);
    case 'vacate':
      return vacate(room, entry);
    case 'bot':
      return giveToBot(room, entry.seat);
    case 'reserve':
      return marked(room, entry.seat, {
        reservedBy: { key: entry.key, name: entry.name, face: entry.face, person: entry.person },
      });
    case 'release':
      return marked(room, entry.seat, { reservedBy: undefined });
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
      return ready(room, entry.seat);
    case 'withdraw':
      return marked(room, entry.seat, { ready: false });
    case 'decline':
      return entry.seats.reduce((sofar, seat) => marked(sofar, seat, { declined: true }), room);
    case 'away':
      return away(room, entry);
    case 'back':
      return marked(room, entry.seat, { away: false, lapsed: false });
    case 'notify':
      return marked(room, entry.seat, { devices: devicesAfter(room.seats[entry.seat] ?? {}, entry) });
    case 'warn':
      return room;
    case 'invite':
      return { ...room, invited: [...room.invited, { person: entry.person, by: room.seats[entry.seat]?.person }] };
    case 'reopen':
      return { ...room, successor: entry.successor };
    case 'turnDown':
      return {
        ...room,
        invited: room.invited.map((one) => (one.person === entry.person ? { ...one, declined: true } : one)),
      };
    case 'timeUp':
      return {
        ...room,
        event: room.event && { ...room.event, timeUp: true },
        seats: room.seats.map((roomSeat, seat) =>
          entry.away?.includes(seat) ? { ...roomSeat, away: true } : roomSeat,
        ),
        turnSeconds: lastTurnSeconds(room),
        deserted: false,
      };
    case 'reported':
      return { ...room, event: room.event && { ...room.event, reported: true } };
    case 'deserted':
    case 'resume':
      return { ...room, deserted: entry.type === 'deserted' };
    default:
      throw new Error(`There is no such change: ${JSON.stringify(entry satisfies never).slice(0, 40)}`);
  }
}

/** A rematch without one of its players is not the one that was asked for. So when they go, the others are asked again. */
function askAgain(before: RoomState, after: RoomState): RoomState {
  const hasGone = (roomSeat: RoomSeat, seat: number) => {
    const was = before.seats[seat];
    return was && isStaying(was) && !isStaying(roomSeat) && was.key === before.players[seat]?.key;
  };
  if (!isPlayedOut(after) || !after.seats.some(hasGone)) return after;
  return { ...after, seats: after.seats.map((roomSeat) => ({ ...roomSeat, ready: false })) };
}

/** The room after one more entry. An illegal move throws the engine's `RuleError`. */
export function apply(room: RoomState | null, entry: Entry): RoomState {
  if (entry.format && entry.format > FORMAT) throw new RuleError('bad-version', 'This room comes from a newer release');
  if (entry.type !== 'open') {
    if (!room) throw new Error('A room starts with its opening');
    const changed = askAgain(room, change(entry.format ? { ...room, format: entry.format } : room, entry));
    return {
      ...changed,
      seq: room.seq + 1,
      stamp: entry.at,
      timing: timingAfter(room, changed, entry),
      paidUntil: paidUntilAfter(room, entry),
    };
  }
  const { skills: _, ...table } = entry.table;
  const { event } = entry;
  const seated = entry.strangers ?? event?.players;
  return {
    ...table,
    format: entry.format,
    game: findGame(entry.game).game,
    seats: roomSeatsAt(entry.table).map((roomSeat, seat) => ({ ...roomSeat, ...seated?.[seat] })),
    code: entry.code,
    strangers: entry.strangers !== undefined,
    event: event && { id: event.id, round: event.round, table: event.table },
    opened: entry.at,
    opener: entry.key,
    invited: [],
    host: 0,
    heir: null,
    swaps: 0,
    seq: 1,
    stamp: entry.at,
    match: 0,
    number: 0,
    play: null,
    trail: [],
    matchFrom: 0,
    matchAt: 0,
    players: [],
    turn: NEW_TURN,
    results: [],
    departures: [],
    first: 0,
    deserted: false,
    paidUntil: {},
    timing: { from: entry.at, madeGood: entry.at, caughtUp: [] },
  };
}
