import { LEVELS, OPPONENTS } from '@skiptable/engine';
import type { Lineup } from '@skiptable/machines';
import { wholeNumber } from './arguments.ts';
import type { Arguments, Flags } from './command.ts';
import { GAME_FLAGS, readGame } from './game-arguments.ts';
import { enoughSeats, LIMIT_FLAGS, readLimits, readSeats } from './seat-arguments.ts';
import type { SeatRequest, TimeLimits } from './seats.ts';

/** The flags that `readTable` reads. */
export const TABLE_FLAGS: Flags = {
  seats: {
    value: 'LIST',
    about: `for each seat, human, a level (${LEVELS.join(', ')}), an opponent
(${OPPONENTS.join(', ')}),
a JavaScript file such as ./mine.js, or any program: "exec:python3 bot.py"
(default: human,medium; in a tournament easy,medium)`,
  },
  seed: { value: 'TEXT', about: 'the same seed gives the same deal' },
  ...GAME_FLAGS,
  target: { value: 'N', about: 'skip-bo: play a match to this many points' },
  ...LIMIT_FLAGS,
};

/** What is to be played. It is plain data, so that another process can be sent it. */
export interface TableRequest extends Omit<Lineup, 'seats'> {
  readonly seats: readonly SeatRequest[];
  readonly limits: TimeLimits;
}

export function readTable(args: Arguments, defaultSeats: string) {
  const { values } = args;
  const { text, options } = readGame(args);
  const seats = readSeats(values.seats ?? defaultSeats);
  const request: TableRequest = {
    game: text.game.id,
    seats: values.seats ? seats : enoughSeats(text.game, options, seats),
    options,
    target: wholeNumber('target', values.target, 1),
    seed: values.seed,
    limits: readLimits(args),
  };
  return { text, request };
}
