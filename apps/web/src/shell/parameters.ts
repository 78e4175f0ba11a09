import { type Game, LEVELS, OPPONENTS, parseOption, type Seat } from '@skiptable/engine';
import type { Choice } from '@skiptable/machines';
import { gameOfPuzzle } from '../games/puzzles/ids.ts';
import { findGame, GAMES, isGameId } from '../games/registry.ts';
import { isLanguageTag, type Language, nearestLanguage } from '../i18n/languages.ts';
import type { Translate } from '../i18n/translate.ts';
import { at } from '../kit/at.ts';
import { seatCalled } from '../kit/cast/cast.ts';
import type { Ticket } from '../modes/mode.ts';
import { type Settings, SPEEDS, TAPS } from '../profile/settings.ts';
import { perSeat, refusalOf, USUAL_SEATS } from '../profile/setups.ts';
import { THEMES } from '../themes/names.ts';

/** The engine's message, and the params of its refusal. */
type Details = Readonly<{ why?: string } & Partial<Record<'most' | 'seats', string | number>>>;

/** A URL parameter, or an option of a host page, that cannot be used. Its `message` is for the page's programmer. */
export class BadParameter extends Error {
  readonly parameter: string;
  /** For the player. */
  readonly describe: (t: Translate) => string;

  constructor(name: string, given: string, { why, most, seats }: Details = {}) {
    // A game that this build leaves out is not named.
    const value = isGameId(given.trim().toLowerCase()) && !findGame(given) ? '…' : given.slice(0, 60);
    super(why ? `${name} is refused: ${why}` : `${name} cannot be "${value}"`);
    this.parameter = name;
    this.describe = (t) =>
      [
        name === 'puzzle' ? t('notice.noPuzzle', { value }) : t('notice.badParameter', { name, value }),
        most && t('notice.atMost', { most }),
        seats && t('notice.needsSeats', { seats }),
      ]
        .filter(Boolean)
        .join(' ');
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
const readLanguage = (query: URLSearchParams): Language | undefined =>
  optional(query, 'lang', (value, name) => {
    if (value.trim() && !isLanguageTag(value)) throw new BadParameter(name, value);
    return nearestLanguage(value);
  });

const choiceOf = <T extends string>(query: URLSearchParams, name: string, choices: readonly T[]) =>
  optional(query, name, (value) => oneOf(name, value, choices));

/** Gives each setting that the parameters ask for, until one is refused with `BadParameter`. */
export function* readTaste(query: URLSearchParams): Generator<Partial<Settings>> {
  yield { language: readLanguage(query) };
  yield { speed: choiceOf(query, 'speed', SPEEDS) };
  yield { taps: choiceOf(query, 'taps', TAPS) };
  yield { theme: choiceOf(query, 'theme', THEMES) };
}

/** The options of every game, so that the engine refuses one that belongs to another. */
export const ownOptions = () => GAMES.flatMap(({ game }) => Object.entries(game.ownOptions ?? {}));

/** As many seats as the options call for: four for partners, say. New ones are like the last. */
function enoughSeats(game: Game, options: Choice['options'], usual: readonly Seat[]): readonly Seat[] {
  const listed = perSeat(game, options).map(([, list]) => Math.min(list.length, game.seats.max));
  const least = Math.max(usual.length, ...listed);
  const counts = Array.from({ length: game.seats.max - least + 1 }, (_, i) => least + i);
  const length = counts.find((count) => !refusalOf(game, { ...options, first: undefined }, count)) ?? least;
  return Array.from({ length }, (_, i) => at(usual, Math.min(i, usual.length - 1)));
}

/**
 * The game that the parameters ask for, if they ask for one, with `more` options than a query can hold, and the `usual`
 * seats unless they name any. Throws `BadParameter`.
 */
export function readChoice(query: URLSearchParams, more: object = {}, usual = USUAL_SEATS): Choice | undefined {
  const named = optional(query, 'seats', (value, name) =>
    value.split(',').map((word) => seatCalled(oneOf(name, word, ['human', ...LEVELS, ...OPPONENTS], value))),
  );
  const target = optional(query, 'target', wholeNumber);
  const own = ownOptions().map(([name, option]) => [name, optional(query, name, (text) => parseOption(option, text))]);
  const first = optional(query, 'first', (value, name) =>
    value.trim().toLowerCase() === 'random' ? 'random' : wholeNumber(value, name),
  );
  const options = { ...Object.fromEntries(own), first, ...more };
  const id = query.get('game');
  if (id === null) return undefined;
  const game = findGame(id.trim().toLowerCase())?.game;
  if (!game) throw new BadParameter('game', id);
  if (target !== undefined && (target < 1 || !game.match)) throw new BadParameter('target', String(target));
  const seats = named ?? enoughSeats(game, options, usual);
  const refusal = refusalOf(game, options, seats.length);
  if (refusal) {
    const name = refusal.option === 'players' ? 'seats' : refusal.option;
    const given = query.get(name) || String(options[name] ?? '');
    throw new BadParameter(name, given, { ...refusal.error.params, why: refusal.error.message });
  }
  return { game: game.id, seats, options, target, seed: query.get('seed') ?? undefined };
}

/** The puzzle that the parameters name. Throws `BadParameter`. */
export function readPuzzle(query: URLSearchParams): Extract<Ticket, { mode: 'puzzle' }> {
  const given = query.get('puzzle') ?? '';
  const puzzle = given.trim().toLowerCase();
  const game = gameOfPuzzle(puzzle);
  if (!game) throw new BadParameter('puzzle', given, { why: `there is none called "${given.slice(0, 60)}"` });
  return { mode: 'puzzle', game, puzzle, byLink: true };
}

/** The room that the parameters name, or with `room=new` the one that they ask for. Throws `BadParameter`. */
export function readRoom(query: URLSearchParams, offered: boolean, more: object = {}): Ticket {
  const room = query.get('room') ?? '';
  if (!offered) throw new BadParameter('room', room, { why: 'only the game’s own server has rooms' });
  if (!/^\w{1,40}$/.test(room)) throw new BadParameter('room', room);
  if (room !== 'new') return { mode: 'online', room, byLink: true };
  const choice = readChoice(query, more, [{ kind: 'human' }, { kind: 'human' }]);
  if (!choice) throw noGame();
  if (!choice.seats.some(({ kind }) => kind === 'human')) throw new BadParameter('seats', query.get('seats') ?? '');
  return { mode: 'online', choice, byLink: true };
}
