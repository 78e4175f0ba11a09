import { botSeat, type Game, LEVELS, OPPONENTS, type Seat } from '@skiptable/engine';
import { UsageError } from './command.ts';
import { resolveTypedPath } from './invocation.ts';
import type { BotFile } from './own-bot/seats.ts';

const KINDS = ['human', ...LEVELS] as const;

/** The seat that a word names: `human`, a level or an opponent. */
function builtInSeat(text: string): Seat | undefined {
  const isTyped = (known: string) => known === text.trim().toLowerCase();
  const kind = KINDS.find(isTyped);
  if (kind) return { kind };
  return OPPONENTS.some(isTyped) ? botSeat(OPPONENTS.findIndex(isTyped) + 1) : undefined;
}

export function readSeat(text: string): Seat | BotFile {
  if (/[/\\]|\.[cm]?[jt]s\s*$/.test(text)) return { name: text.trim(), file: resolveTypedPath(text.trim()) };
  const seat = builtInSeat(text);
  if (seat) return seat;
  throw new UsageError(`--seats takes ${[...KINDS, ...OPPONENTS].join(', ')} or a bot's file, not "${text}"`);
}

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
