import { beginMatch, type GameRecord, RuleError, readRecord, replayMatch, type Seat } from '@skiptable/engine';
import { assign, setup } from 'xstate';
import type { Host } from './host.ts';
import { localReferee } from './local-referee.ts';
import type { Referee } from './referee.ts';
import { freshSeed } from './seeds.ts';

/** What is to be played. */
export interface Choice {
  /** The `id` of one of the host's games. */
  readonly game: string;
  readonly seats: readonly Seat[];
  /** The game's options. `players` is taken from `seats`. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** Play a match to this many points, not one round. */
  readonly target?: number;
  /** Without it, each round has a fresh secret seed. */
  readonly seed?: string;
  /** Start from this position, in place of a deal. Its rules hold for the whole match. */
  readonly position?: unknown;
}

/** The three ways to a table: deal, go on with a record, or sit down at a match that is refereed elsewhere. */
export type SetupEvent =
  | { type: 'start'; choice: Choice; undo?: boolean }
  | { type: 'load'; record: GameRecord; undo?: boolean }
  | { type: 'join'; referee: Referee };

function findGame({ games }: Host, id: string) {
  const game = games.find((candidate) => candidate.id === id);
  if (game) return game;
  const known = games.map((candidate) => candidate.id).join(' or ');
  throw new RuleError('bad-option', `game must be ${known}, not "${id}"`, { field: 'game' });
}

function refereeFor(host: Host, event: SetupEvent): Referee {
  if (event.type === 'join') return event.referee;
  const undo = event.undo ?? true;
  if (event.type === 'start') {
    const { game: id, seed = freshSeed(), ...choice } = event.choice;
    const game = findGame(host, id);
    return localReferee(game, [beginMatch(game, { ...choice, seed })], undo);
  }
  const record = readRecord(event.record);
  const game = findGame(host, record.game);
  return localReferee(game, replayMatch(game, record), undo);
}

export interface SetupContext {
  readonly host: Host;
  readonly referee: Referee | null;
  readonly refusal: RuleError | null;
}

/** Waits for a choice, has the engine check it, and ends with a referee for the dealt game. */
export const setupMachine = setup({
  types: {} as { input: { host: Host }; context: SetupContext; events: SetupEvent; output: Referee | null },
  guards: { accepted: ({ context }) => context.referee !== null },
  actions: {
    checkAndDeal: assign(({ context, event }) => {
      try {
        return { referee: refereeFor(context.host, event), refusal: null };
      } catch (error) {
        if (error instanceof RuleError) return { refusal: error };
        throw error;
      }
    }),
  },
}).createMachine({
  id: 'setup',
  context: ({ input }) => ({ host: input.host, referee: null, refusal: null }),
  initial: 'choosing',
  states: {
    choosing: { on: { start: 'checking', load: 'checking', join: 'checking' } },
    checking: { entry: 'checkAndDeal', always: [{ guard: 'accepted', target: 'dealt' }, 'choosing'] },
    dealt: { type: 'final' },
  },
  output: ({ context }) => context.referee,
});
