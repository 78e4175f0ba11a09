import { extname } from 'node:path';
import { botSeat, type Game, LEVELS, OPPONENTS, type Seat } from '@skiptable/engine';
import { milliseconds } from './arguments.ts';
import { type Arguments, type Flags, UsageError } from './command.ts';
import { resolveTypedPath, shellWord, typedIn } from './invocation.ts';
import type { SeatRequest, TimeLimits } from './seats.ts';

const KINDS = ['human', ...LEVELS] as const;
const INTERPRETERS: Readonly<Record<string, string>> = {
  '.py': 'python3',
  '.rb': 'ruby',
  '.sh': 'sh',
  '.jar': 'java -jar',
};
const EXEC = /^\s*exec:/i;
/** A command runs to the first comma that a shell would not take as quoted. */
const FIRST_COMMAND = /^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.?|[^,'"\\])*/s;

/** The seat that a word names: `human`, a level or an opponent. */
export function builtInSeat(text: string): Seat | undefined {
  const isTyped = (known: string) => known === text.trim().toLowerCase();
  const kind = KINDS.find(isTyped);
  if (kind) return { kind };
  return OPPONENTS.some(isTyped) ? botSeat(OPPONENTS.findIndex(isTyped) + 1) : undefined;
}

function splitSeats(list: string): string[] {
  const [first = ''] = (EXEC.test(list) ? FIRST_COMMAND : /^[^,]*/).exec(list) ?? [];
  if (first === list) return [first];
  if (list[first.length] !== ',') throw new UsageError(`--seats has a quote that is never closed: ${list}`);
  return [first, ...splitSeats(list.slice(first.length + 1))];
}

function whyNoSeat(name: string, before: string): string {
  const isCommand = /\s/.test(name);
  const comma = EXEC.test(before) ? '. If it is part of the command before it, write that comma as \\,' : '';
  if (!isCommand && !/[/\\]|\.[a-z]+$/i.test(name)) {
    return `--seats takes ${[...KINDS, ...OPPONENTS].join(', ')}, a JavaScript file or exec:COMMAND, not "${name}"${comma}`;
  }
  const interpreter = isCommand ? undefined : INTERPRETERS[extname(name).toLowerCase()];
  const seat = shellWord(`exec:${interpreter ? `${interpreter} ` : ''}${name}`);
  return `${name} is not a JavaScript file. To seat a program in any language, write its command after exec:, as in --seats ${seat}${comma}`;
}

function readSeat(text: string, before = ''): SeatRequest {
  const name = text.trim();
  if (EXEC.test(name)) {
    const command = name.replace(EXEC, '').trim();
    if (!command) throw new UsageError('exec: needs a command, in quotes with it, as in "exec:python3 bot.py"');
    return { name, command, folder: typedIn() };
  }
  if (/\.[cm]?[jt]s$/.test(name)) return { name, file: resolveTypedPath(name) };
  const seat = builtInSeat(name);
  if (!seat) throw new UsageError(whyNoSeat(name, before));
  return seat;
}

/** The value of `--seats`. */
export const readSeats = (list: string) => splitSeats(list).map((text, i, all) => readSeat(text, all[i - 1]));

/** The flags that `readLimits` reads. */
export const LIMIT_FLAGS: Flags = {
  limit: { value: 'SECONDS', about: 'how long your own bot may take over one answer (default 10)' },
  startup: { value: 'SECONDS', about: 'how long a program may take to start, besides (default 5)' },
};

export const readLimits = ({ values }: Arguments): TimeLimits => ({
  limitMs: milliseconds('limit', values.limit) ?? 10_000,
  startupMs: values.startup === '0' ? 0 : (milliseconds('startup', values.startup) ?? 5000),
});

/** The usual seats, with more like the last if the options call for that, as partners do. */
export function enoughSeats<T>(game: Game, options: object, usual: readonly T[]): readonly T[] {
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
