import type { Writable } from 'node:stream';
import type { Entrant, Game, Seat } from '@skiptable/engine';
import { loadBot } from './own-bot/load.ts';
import { ProgramError, startProgram } from './program/program.ts';
import { programBot } from './program/program-bot.ts';

/** A seat for the bot in a file. Its `name` is the path as it was typed. */
interface BotFile {
  readonly name: string;
  readonly file: string;
}

/** A seat for a command, to be run in a folder. Its `name` is as it was typed, with `exec:`. */
interface BotCommand {
  readonly name: string;
  readonly command: string;
  readonly folder: string;
}

/** A seat as the command line asks for it. */
export type SeatRequest = Seat | BotFile | BotCommand;

/** A seat that is ready for play. */
export type Player = Seat | Entrant;

export interface TimeLimits {
  readonly limitMs: number;
  readonly startupMs: number;
}

/** Loads each file and starts each program that the seats name, once for each seat. What they print goes to `log`. */
export async function openSeats(seats: readonly SeatRequest[], game: Game, limits: TimeLimits, log: Writable) {
  const stops: (() => unknown)[] = [];
  const starts: Promise<never>[] = [];

  async function open(seat: SeatRequest): Promise<Player> {
    if ('kind' in seat) return seat;
    const { name } = seat;
    if ('file' in seat) {
      const { loaded, stop } = loadBot(seat, game.id, log);
      stops.push(stop);
      return { bot: await loaded, name, limitMs: limits.limitMs };
    }
    const program = startProgram(seat.command, { ...limits, folder: seat.folder, log });
    stops.push(program.stop);
    starts.push(
      program.failedToStart.catch(({ message, notes }: ProgramError) => {
        throw new ProgramError(`${name}, before its first move, ${message}`, notes);
      }),
    );
    // It keeps its own time, which allows for its start.
    return { bot: programBot(game, program), name, limitMs: Number.POSITIVE_INFINITY };
  }

  const opening = Promise.all(seats.map(open));
  /** For whoever waits on a person: there is no point, if a program is broken already. */
  const failedToStart = Promise.race(starts);
  failedToStart.catch(() => {});
  const close = async () => void (await Promise.all(stops.map((stop) => stop())));
  try {
    return { players: await opening, failedToStart, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export type Seating = Awaited<ReturnType<typeof openSeats>>;
