import { type Game, RuleError, readRecord, type Seat } from '@skiptable/engine';
import * as v from 'valibot';
import { FORMAT, type Storage } from './storage.ts';

/** A table as it is chosen at home. */
export interface Setup {
  readonly seats: readonly Seat[];
  readonly options: Readonly<Record<string, unknown>>;
  readonly target?: number | undefined;
}

export const DEFAULT_SETUP: Setup = { seats: [{ kind: 'human' }, { kind: 'medium' }], options: {} };

/** The last table that was chosen for a game. */
export function createSetup(storage: Storage, game: Game) {
  // A setup is a record without its rounds.
  function checked(data: { format: 1; [field: string]: unknown }): Setup & { format: 1 } {
    const { seats, options, target } = readRecord({
      ...data,
      game: game.id,
      rounds: [{ seed: '', first: 0, moves: [] }],
    });
    game.resolveOptions({ ...options, players: seats.length });
    return { format: 1, seats, options: { ...options }, target };
  }
  const slot = storage.slot(`setup/${game.id}`, v.pipe(v.looseObject({ format: FORMAT }), v.transform(checked)));
  return {
    slot,
    load: (): Setup => slot.load() ?? DEFAULT_SETUP,
    save: (setup: Setup) => slot.save({ ...setup, format: 1 }),
  };
}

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
