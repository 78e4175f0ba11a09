// The rules of the house: what each request changes in a room, or why it is refused. `null` means no change is needed.
import { type Game, RuleError, tidyName } from '@skiptable/engine';
import type { Requests } from '@skiptable/online/protocol';
import { findGame } from '../games.ts';
import { nextDeal } from './agenda.ts';
import type { Change, Table } from './entry.ts';
import { type RoomState, seatOf } from './state.ts';

const TURN_SECONDS = 60;

/** The options that a position brings with it. */
function checkPosition(game: Game, position: unknown, seats: number) {
  const state = game.fromPosition(position);
  const players = game.players(state);
  if (players !== seats)
    throw new RuleError('bad-option', `seats must be ${players}, as in the position`, { field: 'seats' });
  if (game.outcome(state)) throw new RuleError('bad-position', 'position is of a finished game', { field: 'position' });
  return game.optionsIn?.(state);
}

function checkSkills({ seats, skills }: Requests['configure']) {
  if (!skills) return;
  const fits = skills.length === seats.length && seats.every((kind, seat) => kind !== 'human' || skills[seat] === null);
  if (fits) return;
  throw new RuleError('bad-option', 'skills must have one for each seat, and null for a human one', {
    field: 'skills',
  });
}

export function checkTable(id: string, chosen: Requests['configure']): Table {
  const { game, usual } = findGame(id);
  const { seats, skills, target, turnSeconds = TURN_SECONDS } = chosen;
  if (!seats.includes('human')) throw new RuleError('bad-option', 'seats must have a human one', { field: 'seats' });
  checkSkills(chosen);
  if (target && !game.match) throw new RuleError('bad-option', `${id} has no matches`, { field: 'target' });
  const position = chosen.position ?? undefined;
  const fixed = position === undefined ? {} : checkPosition(game, position, seats.length);
  const { first, ...own } = chosen.options ?? {};
  const random = first === 'random' && ({ first } as const);
  const asked = game.resolveOptions({ ...usual, ...(random ? own : chosen.options), players: seats.length });
  return {
    seats,
    skills,
    options: { ...game.resolveOptions({ ...asked, ...fixed }), ...random },
    target,
    turnSeconds,
    position,
  };
}

export function mustSit(room: RoomState, key: string | null): number {
  const seat = seatOf(room, key);
  if (seat === null) throw new RuleError('not-seated', 'A spectator cannot do that');
  return seat;
}

function mustHost(room: RoomState, key: string | null) {
  if (mustSit(room, key) !== room.host) throw new RuleError('not-host', 'Only the host can do that');
}

const started = () => new RuleError('started', 'The game has started');
const stale = () => new RuleError('stale', 'The game has moved on');

export function join(
  room: RoomState,
  key: string,
  { name = '', face }: Partial<Requests['rename']> = {},
): Change | null {
  if (seatOf(room, key) !== null) return back(room, key);
  const seat = room.seats.findIndex((chair) => chair.kind === 'human' && !chair.key);
  return seat < 0 ? null : { type: 'sit', seat, key, name: tidyName(name) || undefined, face };
}

export function back(room: RoomState, key: string | null): Change | null {
  const seat = mustSit(room, key);
  return room.seats[seat]?.away ? { type: 'back', seat } : null;
}

export function rename(room: RoomState, key: string | null, typed: Requests['rename']): Change | null {
  const name = tidyName(typed.name);
  const seat = mustSit(room, key);
  if (room.play) throw started();
  const chair = room.seats[seat];
  const face = typed.face ?? chair?.face;
  const differs = (chair?.name ?? '') !== name || chair?.face !== face;
  return key && differs ? { type: 'sit', seat, key, name: name || undefined, face } : null;
}

export function configure(room: RoomState, key: string | null, table: Requests['configure']): Change {
  mustHost(room, key);
  if (room.play) throw started();
  if (room.seats.some((chair, seat) => chair.key && table.seats[seat] !== 'human')) {
    throw new RuleError('seat-taken', 'Somebody sits in that seat');
  }
  return { type: 'configure', table: checkTable(room.game.id, { position: room.position, ...table }) };
}

export function unseat(room: RoomState, key: string | null, { seat }: Requests['unseat']): Change | null {
  mustHost(room, key);
  if (room.play) throw started();
  return room.seats[seat]?.key ? { type: 'vacate', seat } : null;
}

export function swap(room: RoomState, key: string | null, { seats, swaps }: Requests['swap']): Change | null {
  mustHost(room, key);
  if (room.play) throw started();
  if (seats.some((seat) => seat >= room.seats.length)) {
    throw new RuleError('bad-option', `seats must be below ${room.seats.length}`, { field: 'seats' });
  }
  return swaps === room.swaps && seats[0] !== seats[1] ? { type: 'swap', seats } : null;
}

export function start(room: RoomState, key: string | null): Change | null {
  mustHost(room, key);
  return room.play ? null : nextDeal(room);
}

export function move(room: RoomState, key: string | null, { number, move: text }: Requests['move']): Change | null {
  const { game, play } = room;
  const seat = mustSit(room, key);
  if (!play) throw new RuleError('not-started', 'The game has not started');
  const move = game.formatMove(game.parseMove(text));
  if (number === room.number) return { type: 'move', seat, move };
  // A move that is sent twice counts once.
  let earlier = number < room.number ? room.recent : null;
  for (let n = room.number - 1; earlier && n > number; n--) earlier = earlier.before;
  if (earlier?.seat === seat && earlier.move === move) return null;
  throw stale();
}

export function next(room: RoomState, key: string | null, { number }: Requests['next']): Change | null {
  const seat = mustSit(room, key);
  const wanted = room.play?.outcome && number === room.number && !room.seats[seat]?.ready;
  return wanted ? { type: 'ready', seat } : null;
}

export function leave(room: RoomState, key: string | null): Change | null {
  const seat = mustSit(room, key);
  if (!room.play) return { type: 'vacate', seat };
  return room.seats[seat]?.away ? null : { type: 'away', seat };
}
