import { LEVELS, RuleError } from '@skiptable/engine';
import type { Choice } from '@skiptable/machines';
import { findGame, GAMES, isGameId } from '../games/registry.ts';
import { isLanguageTag, type Language, nearestLanguage } from '../i18n/languages.ts';
import type { Translate } from '../i18n/translate.ts';
import type { Ticket } from '../modes/mode.ts';
import { SPEEDS, type Speed } from '../profile/settings.ts';
import { DEFAULT_SETUP } from '../profile/setups.ts';

/** A URL parameter, or an option of a host page, that cannot be used. Its `message` is for the page's programmer. */
export class BadParameter extends Error {
  readonly parameter: string;
  /** For the player. */
  readonly describe: (t: Translate) => string;

  constructor(name: string, given: string, { most, why }: { most?: string | number | undefined; why?: string } = {}) {
    // A game that this build leaves out is not named.
    const value = isGameId(given.trim().toLowerCase()) && !findGame(given) ? '…' : given.slice(0, 60);
    super(why ? `${name} is refused: ${why}` : `${name} cannot be "${value}"`);
    this.parameter = name;
    this.describe = (t) => t('notice.badParameter', { name, value }) + (most ? ` ${t('notice.atMost', { most })}` : '');
  }
}

export const noGame = () => new BadParameter('game', '', { why: 'it is missing' });

function oneOf<T extends string>(name: string, value: string, choices: readonly T[], whole = value): T {
  const choice = choices.find((candidate) => candidate === value.trim().toLowerCase());
  if (choice) return choice;
  throw new BadParameter(name, whole);
}

function optional<T>(query: URLSearchParams, name: string, read: (value: string, name: string) => T): T | undefined {
  const value = query.get(name);
  return value === null ? undefined : read(value, name);
}

function wholeNumber(value: string, name: string): number {
  if (/^\d{1,9}$/.test(value.trim())) return Number(value);
  throw new BadParameter(name, value);
}

/** A language that the game has nothing near is left to the player's own. */
export const readLanguage = (query: URLSearchParams): Language | undefined =>
  optional(query, 'lang', (value, name) => {
    if (value.trim() && !isLanguageTag(value)) throw new BadParameter(name, value);
    return nearestLanguage(value);
  });

export const readSpeed = (query: URLSearchParams): Speed | undefined =>
  optional(query, 'speed', (value, name) => oneOf(name, value, SPEEDS));

/** The options of every game, so that the engine refuses one that belongs to another. */
export const ownOptions = () => GAMES.flatMap(({ game }) => Object.entries(game.ownOptions ?? {}));

/** The game that the parameters ask for, if they ask for one, with `more` options than a query can hold. Throws `BadParameter`. */
export function readChoice(query: URLSearchParams, more: object = {}): Choice | undefined {
  const kinds = optional(query, 'seats', (value, name) =>
    value.split(',').map((kind) => oneOf(name, kind, ['human', ...LEVELS] as const, value)),
  );
  const seats = kinds?.map((kind) => ({ kind })) ?? DEFAULT_SETUP.seats;
  const target = optional(query, 'target', wholeNumber);
  const own = ownOptions().map(([name, option]) => [
    name,
    'choices' in option ? query.get(name)?.trim().toLowerCase() : optional(query, name, wholeNumber),
  ]);
  const options = { ...Object.fromEntries(own), first: optional(query, 'first', wholeNumber), ...more };
  const id = query.get('game');
  if (id === null) return undefined;
  const game = findGame(id.trim().toLowerCase())?.game;
  if (!game) throw new BadParameter('game', id);
  if (target !== undefined && (target < 1 || !game.match)) throw new BadParameter('target', String(target));
  try {
    game.resolveOptions({ ...options, players: seats.length });
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const name = error.params.field === 'players' ? 'seats' : String(error.params.field).replace(/\..*/, '');
    throw new BadParameter(name, query.get(name) ?? '', { most: error.params.most, why: error.message });
  }
  return { game: game.id, seats, options, target, seed: query.get('seed') ?? undefined };
}

/** The room that the parameters name, or with `room=new` the one that they ask for. Throws `BadParameter`. */
export function readRoom(query: URLSearchParams, offered: boolean, more: object = {}): Ticket {
  const room = query.get('room') ?? '';
  if (!offered) throw new BadParameter('room', room, { why: 'only the game’s own server has rooms' });
  if (!/^\w{1,40}$/.test(room)) throw new BadParameter('room', room);
  if (room !== 'new') return { mode: 'online', room };
  const seats = query.get('seats') ?? 'human,human';
  const choice = readChoice(new URLSearchParams([['seats', seats], ...query]), more);
  if (!choice) throw noGame();
  if (!choice.seats.some(({ kind }) => kind === 'human')) throw new BadParameter('seats', seats);
  return { mode: 'online', choice };
}
