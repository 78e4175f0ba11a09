import { LEVELS, OPPONENTS } from '@skiptable/engine';
import type { Lineup } from '@skiptable/machines';
import { milliseconds, wholeNumber } from './arguments.ts';
import type { Arguments, Flags } from './command.ts';
import { GAME_FLAGS, readGame } from './game-arguments.ts';
import { loadSeats, type Player } from './own-bot/seats.ts';
import { enoughSeats, readSeat } from './seat-arguments.ts';

/** The flags that `readTable` reads. */
export const TABLE_FLAGS: Flags = {
  seats: {
    value: 'LIST',
    about: `for each seat, human, a level (${LEVELS.join(', ')}), an opponent
(${OPPONENTS.join(', ')})
or the file of your own bot, such as ./mine.js
(default: human,medium; in a tournament easy,medium)`,
  },
  seed: { value: 'TEXT', about: 'the same seed gives the same deal' },
  ...GAME_FLAGS,
  target: { value: 'N', about: 'skip-bo: play a match to this many points' },
  limit: { value: 'SECONDS', about: 'how long your own bot may take over one answer (default 10)' },
};

/** What is to be played, with any bots' files loaded. */
export interface TableRequest extends Lineup {
  readonly seats: readonly Player[];
}

export async function readTable(args: Arguments, defaultSeats: string) {
  const { values } = args;
  const { text, options } = readGame(args);
  const target = wholeNumber('target', values.target, 1);
  const typed = (values.seats ?? defaultSeats).split(',').map(readSeat);
  const seats = await loadSeats(typed, text.game.id, milliseconds('limit', values.limit));
  const choice: TableRequest = {
    game: text.game.id,
    seats: values.seats ? seats : enoughSeats(text.game, options, seats),
    options,
    target,
    seed: values.seed,
  };
  return { text, choice };
}
