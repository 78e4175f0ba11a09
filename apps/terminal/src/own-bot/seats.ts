import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Entrant, Seat } from '@skiptable/engine';
import { loadBot } from './load.ts';

/** A seat for the bot in a file. Its `name` is the path as it was typed. */
export interface BotFile {
  readonly name: string;
  readonly file: string;
}

/** A seat that is ready for play. */
export type Player = Seat | Entrant;

/** A failed import does not say where the syntax is wrong, but `node --check` starts with that. */
function whyNot(file: string, error: unknown): string {
  if (!(error instanceof SyntaxError)) return error instanceof Error ? error.message : String(error);
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], { input: readFileSync(file) });
  const line = /^\[stdin\]:(\d+)/.exec(String(stderr))?.[1];
  return `${error.message}${line ? `, in line ${line}` : ''}`;
}

/** Loads each bot that the seats name by its file. */
export function loadSeats(seats: readonly (Seat | BotFile)[], game: string, limitMs: number | undefined) {
  async function load(seat: Seat | BotFile): Promise<Player> {
    if (!('file' in seat)) return seat;
    const { name, file } = seat;
    try {
      return { bot: await loadBot(file, game), name, limitMs };
    } catch (cause) {
      throw new Error(`${name} cannot be loaded: ${whyNot(file, cause)}`, { cause });
    }
  }
  return Promise.all(seats.map(load));
}
