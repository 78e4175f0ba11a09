import { type Game, RuleError, readRecord, type Seat } from '@skiptable/engine';
import type { Choice } from '@skiptable/machines';
import type { Setup } from '../table/table-game.ts';
import { formatOne, stored } from './storage.ts';

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export const KINDS = ['human', ...LEVELS] as const;

/** For a lesson, and the game after it. */
export const FIRST_SEATS: readonly Seat[] = [{ kind: 'human' }, { kind: 'easy' }];

export const DEFAULT_SETUP: Setup = { seats: [{ kind: 'human' }, { kind: 'medium' }], options: {} };

export const choiceOf = (game: Game, { seats, options, target }: Setup): Choice => ({
  game: game.id,
  seats,
  options,
  target,
});

function readSetup(game: Game, data: unknown): Setup {
  // A setup is a record without its rounds.
  const rounds = [{ seed: '', first: 0, moves: [] }];
  const { seats, options, target } = readRecord({ ...formatOne(data), game: game.id, rounds });
  game.resolveOptions({ ...options, players: seats.length });
  return { seats, options: { ...options }, target };
}

const slot = (game: Game) => stored(`setup/${game.id}`, (data) => ({ format: 1, ...readSetup(game, data) }));

export const loadSetup = (game: Game): Setup => slot(game).load() ?? DEFAULT_SETUP;
export const saveSetup = (game: Game, setup: Setup) => slot(game).save({ ...setup, format: 1 });

/** A setup with other seats. An option that no longer fits them goes back to its default. */
export function withSeats(game: Game, setup: Setup, seats: readonly Seat[]): Setup {
  try {
    game.resolveOptions({ ...setup.options, players: seats.length });
    return { ...setup, seats };
  } catch (error) {
    const field = error instanceof RuleError ? String(error.params.field) : '';
    if (!(field in setup.options)) throw error;
    const { [field]: _, ...options } = setup.options;
    return withSeats(game, { ...setup, options }, seats);
  }
}

/** A setup with this many seats. New ones go to bots of the level that is there already. */
export function withCount(game: Game, setup: Setup, count: number): Setup {
  const kind = setup.seats.findLast((seat) => seat.kind !== 'human')?.kind ?? 'medium';
  return withSeats(
    game,
    setup,
    Array.from({ length: count }, (_, i) => setup.seats[i] ?? { kind }),
  );
}
