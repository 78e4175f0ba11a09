import { type GameRecord, RuleError, tidyName } from '@skiptable/engine';
import type { Choice } from '@skiptable/machines';
import { appGame, GAMES } from '../games/registry.ts';
import { checkShared } from '../games/shared-game.ts';
import { at } from '../kit/at.ts';
import type { Ticket } from '../modes/mode.ts';
import type { Settings } from '../profile/settings.ts';
import { USUAL_SEATS } from '../profile/setups.ts';
import { SETTINGS } from './address.ts';
import { BadParameter, noGame, ownOptions, readChoice, readPuzzle, readRoom, readTaste } from './parameters.ts';

type Start = { readonly taste: Partial<Settings> } & (
  | { readonly ticket: Ticket }
  | { readonly record: GameRecord; readonly finished: boolean }
);

const PLAIN = ['game', 'seats', 'seed', 'first', 'target', 'room', 'puzzle', ...SETTINGS];
const BESIDE_A_RECORD = ['record', 'game', ...SETTINGS];

const refuse = (name: string, why: string) => new BadParameter(name, '', { why });
const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The engine's refusal, as that of an option. */
function checked<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RuleError ? refuse(name, error.message) : error;
  }
}

function readSeat(seat: unknown): { kind: string; name?: string } {
  const { kind, name = '', ...rest } = isObject(seat) ? seat : { kind: seat };
  if (typeof kind !== 'string' || kind.includes(',') || typeof name !== 'string' || Object.keys(rest).length > 0) {
    throw refuse('seats', 'each must be a kind, or { kind, name }');
  }
  return tidyName(name) ? { kind, name: tidyName(name) } : { kind };
}

function readGiven(record: unknown, given: Readonly<Record<string, unknown>>) {
  const stranger = Object.keys(given).find((name) => !BESIDE_A_RECORD.includes(name));
  if (stranger) throw refuse(stranger, 'the record decides that');
  const json = typeof record === 'string' ? record : JSON.stringify(record);
  const shared = checked('record', () => checkShared(new TextEncoder().encode(json)));
  if ((given.game ?? shared.record.game) !== shared.record.game) throw refuse('game', 'the record is of another');
  return shared;
}

function readGivenPuzzle(query: URLSearchParams, given: Readonly<Record<string, unknown>>): Ticket {
  const stranger = Object.keys(given).find((name) => !['puzzle', 'game', ...SETTINGS].includes(name));
  if (stranger) throw refuse(stranger, 'the puzzle decides that');
  const ticket = readPuzzle(query);
  if ((given.game ?? ticket.game) !== ticket.game) throw refuse('game', 'the puzzle is of another');
  return ticket;
}

/** The choice with its position. Seats that were not asked for are as many as the position has. */
function fromPosition(choice: Choice, position: unknown, seatsGiven: boolean): Choice {
  const { game } = appGame(choice.game);
  const count = checked('position', () => game.players(game.fromPosition(position, '')));
  if (choice.seats.length === count) return { ...choice, position };
  if (seatsGiven) throw refuse('seats', `the position has ${count}`);
  const { kind, skill } = choice.seats.findLast((seat) => seat.kind !== 'human') ?? at(USUAL_SEATS, 1);
  const seats = Array.from({ length: count }, (_, seat) => choice.seats[seat] ?? { kind, ...(skill && { skill }) });
  return { ...choice, position, options: {}, seats };
}

/** What the address may not add to these options, since it would outrank them. */
const overruled = (given: object) =>
  GAMES.flatMap(({ finer = {} }) => Object.keys(given).flatMap((name) => finer[name] ?? []));

/**
 * Reads what a host page starts a game with. For the game of the table's `address`, what it leaves out is as there,
 * but for the seed and a room's id. Throws `BadParameter`.
 */
export function readStart(options: object, address: URLSearchParams, online: boolean): Start {
  const given: Record<string, unknown> = Object.fromEntries(
    Object.entries(options).filter(([, value]) => value != null),
  );
  const { position, record, ...rest } = given;
  const own = ownOptions().map(([name]) => name);
  const known = [...PLAIN, ...own];
  const query = new URLSearchParams((given.game ?? address.get('game')) === address.get('game') ? address : undefined);
  for (const name of ['seed', ...SETTINGS]) query.delete(name);
  for (const name of overruled(given)) query.delete(name);
  if (query.get('room') !== 'new') query.delete('room');
  // Any option of a game asks for one, in place of the address's puzzle.
  if (Object.keys(given).some((name) => !SETTINGS.includes(name))) query.delete('puzzle');

  const seats = Array.isArray(given.seats) ? given.seats.map(readSeat) : null;
  const more: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(seats ? { ...rest, seats: seats.map(({ kind }) => kind).join() } : rest)) {
    if (!known.includes(name)) throw refuse(name, `the options are ${[...known, 'position', 'record'].join(', ')}`);
    if ((isObject(value) || typeof value === 'boolean') && own.includes(name)) more[name] = value;
    else if (isObject(value) || typeof value === 'boolean') throw refuse(name, 'it must be text or a number');
    else query.set(name, String(value));
  }

  const taste: Partial<Settings> = Object.assign({}, ...readTaste(query));
  if (record !== undefined) return { taste, ...readGiven(record, given) };
  if (query.has('puzzle')) return { taste, ticket: readGivenPuzzle(query, given) };
  const ticket = query.has('room')
    ? readRoom(query, online, more)
    : { mode: 'free' as const, choice: readChoice(query, more), byLink: true as const };
  if (!('choice' in ticket)) return { taste, ticket };
  if (!ticket.choice) throw noGame();
  const named = { ...ticket.choice, seats: ticket.choice.seats.map((seat, i) => ({ ...seats?.[i], ...seat })) };
  const choice = position === undefined ? named : fromPosition(named, position, 'seats' in given);
  return { taste, ticket: { ...ticket, choice } };
}
