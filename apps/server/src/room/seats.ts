// How seats change hands.
import { tidyName } from '@skiptable/engine';
import type { Entry, Occupant } from './entry.ts';
import { STAND_IN } from './next-task.ts';
import { decidedIfConceded } from './result.ts';
import {
  type Departure,
  hasOldRules,
  isDecided,
  isUntaken,
  type Player,
  type RoomSeat,
  type RoomState,
  updateSeat,
} from './state.ts';
import { isSlow } from './timing.ts';

const DEPARTURES_KEPT = 50;

export const playerIn = ({ kind, name, skill, face, key, person }: RoomSeat): Player => ({
  kind,
  name,
  skill,
  face,
  key,
  person,
  turns: 0,
  botTurns: 0,
});

/** The host stays the host for as long as they have a seat. Then it is the heir, or whoever has the lowest. */
function reseat(room: RoomState, seats: readonly RoomSeat[]): RoomState {
  const heir = room.heir !== null && seats[room.heir]?.key ? room.heir : null;
  if (seats[room.host]?.key) return { ...room, seats, heir };
  const lowest = seats.findIndex(({ key }) => key);
  return { ...room, seats, host: heir ?? Math.max(0, lowest), heir: null };
}

/** A match's players do not change once it is decided. */
const withPlayer = (room: RoomState, seat: number, change: (player: Player) => Player): RoomState =>
  isDecided(room)
    ? room
    : { ...room, players: room.players.map((player, i) => (i === seat ? change(player) : player)) };

/** Notes how a person lost their seat, so that each of their devices can be told. */
function departed(room: RoomState, seat: number, why: Departure['why'], at: number): RoomState {
  const { key, since = 1 } = room.seats[seat] ?? {};
  if (!key) return room;
  const forfeited = since <= room.match && !isDecided(room);
  const departure = { key, seat, why, at, since, until: room.match, ...(forfeited && { forfeited }) };
  const all = [...room.departures, departure];
  // Anybody can sit down and go again without end, so those who never had a match here are forgotten first.
  const forgotten =
    all.length > DEPARTURES_KEPT ? (room.departures.find((one) => one.since > one.until) ?? all[0]) : null;
  return { ...room, departures: all.filter((one) => one !== forgotten) };
}

/** Somebody takes a seat, or changes their name or face in it. */
export function sit(
  room: RoomState,
  { seat, key, name = '', face, person }: Occupant & { readonly seat: number },
): RoomState {
  const occupant = { key, name: tidyName(name) || undefined, face, person };
  const before = room.seats[seat];
  const isRename = before?.key === key;
  // The match is theirs too if nobody else has played it in this seat.
  const isPlayer = isRename
    ? room.players[seat]?.key === key && !room.players[seat].resigned
    : isUntaken(before) || hasOldRules(room);
  const since = room.match + (isPlayer && !isDecided(room) ? 0 : 1);

  const roomSeat: RoomSeat = isRename
    ? { ...before, ...occupant }
    : { kind: 'human', ...occupant, ...(room.play && { since }) };
  const known = {
    ...room,
    departures: room.departures.filter((departure) => departure.key !== key),
    invited: room.invited.filter((one) => one.person !== person),
  };
  const playing = isPlayer
    ? withPlayer(known, seat, ({ resigned: _, ...player }) => ({ ...player, ...occupant }))
    : known;
  return reseat(playing, room.seats.with(seat, roomSeat));
}

export function vacate(room: RoomState, { seat, byHost, at }: Entry & { type: 'vacate' }): RoomState {
  return reseat(
    byHost ? departed(room, seat, 'removed', at) : room,
    updateSeat(room, seat, ({ kind }) => ({ kind })),
  );
}

export const giveToBot = (room: RoomState, seat: number): RoomState => ({
  ...withPlayer(room, seat, (player) => ({ ...player, kind: STAND_IN })),
  seats: updateSeat(room, seat, () => ({ kind: STAND_IN, vacated: true })),
});

/** A bot plays the seat on, and nothing that it does can win the match. */
export function resign(room: RoomState, { seat, timedOut, removed, at }: Entry & { type: 'resign' | 'away' }) {
  const why = timedOut ? 'timed-out' : removed ? 'removed' : 'resigned';
  const seats = updateSeat(room, seat, (roomSeat) => ({
    ...roomSeat,
    key: undefined,
    person: undefined,
    devices: undefined,
    resigned: true,
    away: true,
    ready: false,
  }));
  const lost = withPlayer(departed(room, seat, why, at), seat, (player) => ({
    ...player,
    resigned: player.resigned ?? why,
  }));
  return decidedIfConceded(hasOldRules(room) ? { ...lost, seats } : reseat(lost, seats), at);
}

/** Those who have reserved a seat sit down in it. They have asked to play. */
function seatReserved(room: RoomState, isDue: (roomSeat: RoomSeat) => boolean): RoomState {
  return room.seats.reduce((sofar, roomSeat, seat) => {
    return roomSeat.reservedBy && isDue(roomSeat) ? sit(sofar, { ...roomSeat.reservedBy, seat }) : sofar;
  }, room);
}

export function seatedForRound(before: RoomState): RoomState {
  const room = seatReserved(before, ({ vacated }) => !vacated);
  return { ...room, seats: room.seats.map((roomSeat) => ({ ...roomSeat, ready: false })) };
}

/** Whether a bot takes a person's seat in the match that is being dealt. */
function goesToBot(room: RoomState, roomSeat: RoomSeat): boolean {
  if (roomSeat.kind !== 'human' || roomSeat.reservedBy) return false;
  if (hasOldRules(room)) return !roomSeat.key;
  // In a slow game a seat waits for a friend who has yet to come. Nobody is dealt into a rematch unasked.
  return isUntaken(roomSeat) ? !isSlow(room) : room.play !== null && !roomSeat.ready;
}

export function seatedForMatch(before: RoomState, at: number): RoomState {
  const replaced = before.seats.map((roomSeat) => goesToBot(before, roomSeat));
  const room = replaced.reduce(
    (sofar, goes, seat) => (goes ? departed(sofar, seat, 'replaced', at) : sofar),
    seatReserved(before, () => true),
  );
  const bot: RoomSeat = { kind: STAND_IN, ...(room.play && !hasOldRules(room) && { vacated: true }) };
  const seats = room.seats.map((roomSeat, seat) =>
    replaced[seat] ? bot : { ...roomSeat, ready: false, declined: undefined, missed: undefined },
  );
  return hasOldRules(room) ? { ...room, seats } : reseat(room, seats);
}
