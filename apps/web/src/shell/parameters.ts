import { LEVELS, RuleError } from '@skiptable/engine';
import type { Choice } from '@skiptable/machines';
import { findGame, GAMES } from '../games/registry.ts';
import { LANGUAGES, type Language } from '../i18n/languages.ts';
import type { Translate } from '../i18n/translate.ts';
import type { Ticket } from '../modes/mode.ts';
import { SPEEDS, type Speed } from '../profile/settings.ts';
import { DEFAULT_SETUP } from '../profile/setups.ts';

/** A URL parameter with a value that cannot be used. */
export class BadParameter extends Error {
  readonly parameter: string;
  readonly describe: (t: Translate) => string;

  constructor(name: string, value: string, most?: string | number) {
    super(`The parameter ${name} is refused`);
    this.parameter = name;
    this.describe = (t) =>
      t('notice.badParameter', { name, value: value.slice(0, 60) }) + (most ? ` ${t('notice.atMost', { most })}` : '');
  }
}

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

export const readLanguage = (query: URLSearchParams): Language | undefined =>
  optional(query, 'lang', (value, name) => oneOf(name, value.replace(/[-_].*/, ''), LANGUAGES, value));

export const readSpeed = (query: URLSearchParams): Speed | undefined =>
  optional(query, 'speed', (value, name) => oneOf(name, value, SPEEDS));

/** The game that the parameters ask for, if they ask for one. Throws `BadParameter`. */
export function readChoice(query: URLSearchParams): Choice | undefined {
  const kinds = optional(query, 'seats', (value, name) =>
    value.split(',').map((kind) => oneOf(name, kind, ['human', ...LEVELS] as const, value)),
  );
  const seats = kinds?.map((kind) => ({ kind })) ?? DEFAULT_SETUP.seats;
  const target = optional(query, 'target', wholeNumber);
  // Those of every game, so that the engine refuses one that belongs to another.
  const own = GAMES.flatMap(({ game }) => Object.entries(game.ownOptions ?? {})).map(([name, option]) => [
    name,
    'choices' in option ? query.get(name)?.trim().toLowerCase() : optional(query, name, wholeNumber),
  ]);
  const options = { ...Object.fromEntries(own), first: optional(query, 'first', wholeNumber) };
  const id = query.get('game');
  if (id === null) return undefined;
  const game = findGame(id.trim().toLowerCase())?.game;
  if (!game) throw new BadParameter('game', id);
  if (target !== undefined && (target < 1 || !game.match)) throw new BadParameter('target', String(target));
  try {
    game.resolveOptions({ ...options, players: seats.length });
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const name = error.params.field === 'players' ? 'seats' : String(error.params.field);
    throw new BadParameter(name, query.get(name) ?? '', error.params.most);
  }
  return { game: game.id, seats, options, target, seed: query.get('seed') ?? undefined };
}

/** The room that the parameters name, or with `room=new` the one that they ask for. Throws `BadParameter`. */
export function readRoom(query: URLSearchParams, offered: boolean): Ticket {
  const room = query.get('room') ?? '';
  if (!offered || !/^\w{1,40}$/.test(room)) throw new BadParameter('room', room);
  if (room !== 'new') return { mode: 'online', room };
  const seats = query.get('seats') ?? 'human,human';
  const choice = readChoice(new URLSearchParams([['seats', seats], ...query]));
  if (!choice) throw new BadParameter('game', '');
  if (!choice.seats.some(({ kind }) => kind === 'human')) throw new BadParameter('seats', seats);
  return { mode: 'online', choice };
}
