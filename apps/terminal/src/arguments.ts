import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { botSeat, type Game, LEVELS, OPPONENTS, parseOption, type Seat } from '@skiptable/engine';
import type { Lineup } from '@skiptable/machines';
import { type BotFile, loadSeats, type Player } from './own-bot/seats.ts';
import { findGame, GAMES } from './registry.ts';

const OWN_OPTIONS = GAMES.flatMap(({ game }) =>
  Object.entries(game.ownOptions ?? {}).map(([name, option]) => ({ game: game.id, name, ...option })),
);

function helpLine(option: (typeof OWN_OPTIONS)[number]) {
  const line = (value: string, range: string) =>
    `  ${`--${option.name} ${value}`.padEnd(17)} ${option.game}: ${option.about}${range}`;
  if ('min' in option) return line(option.perSeat ? 'LIST' : 'N', `, ${option.min} to ${option.max}`);
  return option.flag ? line('', '') : line('NAME', `: ${option.choices.join(', ')}`);
}

/** A flag may stand alone, or be followed by its value. */
function withFlagsSet(args: readonly string[]): string[] {
  const isFlag = (arg: string) => OWN_OPTIONS.some((option) => 'flag' in option && arg === `--${option.name}`);
  return args.map((arg, i) =>
    isFlag(arg) && !/^(true|false|yes|no|on|off|[01])$/i.test(args[i + 1] ?? '') ? `${arg}=true` : arg,
  );
}

export const HELP = `Skippity and Skip-Bo in a terminal.

  npm run terminal -- play <game> [options]         play, with any mix of people and bots
  npm run terminal -- replay <file> [--moves]       check a saved record and print its result
  npm run terminal -- tournament <game> [options]   let bots play, and print their win rates

Games: ${GAMES.map(({ game }) => game.id).join(', ')}

  --seats LIST      for each seat, human, a level (${LEVELS.join(', ')}), an opponent
                    (${OPPONENTS.join(', ')})
                    or the file of your own bot, such as ./mine.js
                    (default: human,medium; in a tournament easy,medium)
  --first N         the seat that starts, from 0, or random
  --seed TEXT       the same seed gives the same deal
${OWN_OPTIONS.map(helpLine).join('\n')}
  --target N        skip-bo: play a match to this many points
  --limit SECONDS   how long your own bot may take over one answer (default 10)
  --save FILE       play: write the record after every move
  --games N         tournament: how many games (default 100)
  --moves           replay: list every move too

Exit codes: 0 done, or ended by quit or the end of input; 1 a file could not be used,
or its bot failed; 2 wrong arguments; 130 Ctrl-C. NO_COLOR turns colour off.`;

/** The command line is wrong. */
export class UsageError extends Error {}

const KINDS = ['human', ...LEVELS] as const;
const TABLE = ['seats', 'first', 'seed', 'target', 'limit', ...OWN_OPTIONS.map(({ name }) => name)];
const TAKES: Readonly<Record<string, readonly string[]>> = {
  play: [...TABLE, 'save'],
  tournament: [...TABLE, 'games'],
  replay: ['moves'],
};

export function readArguments(args: string[]) {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const options = {
    seats: text,
    first: text,
    seed: text,
    target: text,
    limit: text,
    save: text,
    games: text,
    ...Object.fromEntries(OWN_OPTIONS.map(({ name }) => [name, text])),
  };
  try {
    const { values, positionals } = parseArgs({
      args: withFlagsSet(args),
      allowPositionals: true,
      options: { ...options, moves: flag, help: { ...flag, short: 'h' } },
    });
    const [command = '', subject = '', extra] = positionals;
    if (values.help) return { command: 'help', subject, values };
    if (!Object.hasOwn(TAKES, command)) throw new Error(`The command must be ${Object.keys(TAKES).join(', ')}`);
    if (!subject || extra) throw new Error(`${command} takes one ${command === 'replay' ? 'file' : 'game'}`);
    const stray = Object.keys(values).find((name) => !TAKES[command]?.includes(name));
    if (stray) throw new Error(`${command} does not take --${stray}`);
    return { command, subject, values };
  } catch (error) {
    throw new UsageError(error instanceof Error ? error.message : String(error));
  }
}

export function wholeNumber(name: string, text: string | undefined, least = 0): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new UsageError(`--${name} must be a whole number, ${least} or more, not "${text}"`);
}

/** A package manager runs a script in its own folder, and says here where it was called. */
export const resolveTypedPath = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

function readLimit(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (Number(text) >= 0.001) return Math.round(Number(text) * 1000);
  throw new UsageError(`--limit must be a number of seconds above 0, not "${text}"`);
}

function readSeat(text: string): Seat | BotFile {
  if (/[/\\]|\.[cm]?[jt]s\s*$/.test(text)) return { name: text.trim(), file: resolveTypedPath(text.trim()) };
  const isTyped = (known: string) => known === text.trim().toLowerCase();
  const kind = KINDS.find(isTyped);
  if (kind) return { kind };
  if (OPPONENTS.some(isTyped)) return botSeat(OPPONENTS.findIndex(isTyped) + 1);
  throw new UsageError(`--seats takes ${[...KINDS, ...OPPONENTS].join(', ')} or a bot's file, not "${text}"`);
}

/** The usual seats, with more like the last if the options call for that, as partners do. */
function enoughSeats(game: Game, options: object, usual: readonly Player[]): readonly Player[] {
  for (let seats = usual; seats.length <= game.seats.max; seats = [...seats, ...usual.slice(-1)]) {
    try {
      game.resolveOptions({ ...options, players: seats.length });
      return seats;
    } catch {
      // The table itself says why, if no number of seats will do.
    }
  }
  return usual;
}

/** What is to be played, with any bots' files loaded. */
export interface TableRequest extends Lineup {
  readonly seats: readonly Player[];
}

export async function readTable({ subject, values }: ReturnType<typeof readArguments>, defaultSeats: string) {
  const text = findGame(subject);
  if (!text)
    throw new UsageError(`The game must be ${GAMES.map(({ game }) => game.id).join(' or ')}, not "${subject}"`);
  const given = new Map(Object.entries(values).map(([name, value]) => [name, String(value)]));
  const own = OWN_OPTIONS.flatMap(({ name, ...option }) => {
    const text = given.get(name);
    return text === undefined ? [] : [[name, parseOption(option, text)]];
  });
  const first = values.first?.toLowerCase() === 'random' ? 'random' : wholeNumber('first', values.first);
  const options = Object.fromEntries(own);
  const target = wholeNumber('target', values.target, 1);
  const typed = (values.seats ?? defaultSeats).split(',').map(readSeat);
  const seats = await loadSeats(typed, subject, readLimit(values.limit));
  const choice: TableRequest = {
    game: subject,
    seats: values.seats ? seats : enoughSeats(text.game, options, seats),
    options: { first, ...options },
    target,
    seed: values.seed,
  };
  return { text, choice };
}
