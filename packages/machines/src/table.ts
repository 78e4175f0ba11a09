import type { Game, GameRecord, RuleError, Seat } from '@skiptable/engine';
import { createActor } from 'xstate';
import type { Host } from './host.ts';
import type { Referee, UpdateOf } from './referee.ts';
import { type Phase, type TableContext, type TableEvent, tableMachine } from './table-machine.ts';

/** What is being played. It is the same object from the first deal to the end of the match. */
export interface Match<G extends Game = Game> {
  readonly game: G;
  readonly seats: readonly Seat[];
  readonly target: number | undefined;
  readonly movers: Referee['movers'];
}

/** All that a user interface needs to draw the table. */
export interface TableSnapshot<G extends Game = Game> {
  readonly phase: Phase;
  /** `null` at home. */
  readonly match: Match<G> | null;
  /** `null` until the round is dealt. */
  readonly update: UpdateOf<G> | null;
  /** Why the last move or choice was refused. */
  readonly refusal: RuleError | null;
  /** What a bot, an animation or a save threw; otherwise `null`. A bot's fault pauses the table. */
  readonly fault: unknown;
}

/** A running table machine. */
export interface Table<G extends Game = Game> {
  send(event: TableEvent): void;
  snapshot(): TableSnapshot<G>;
  /** Calls the listener after each change. Returns the way to stop. */
  subscribe(listener: (snapshot: TableSnapshot<G>) => void): () => void;
  /** The record so far. It holds the seeds, so keep it from the players until the match is over. */
  record(): GameRecord | null;
  stop(): void;
}

const KEYS = ['phase', 'referee', 'update', 'refusal', 'fault'] as const;

/** Starts a table, at home and waiting for `start`. */
export function createTable<G extends Game>(host: Host<G>): Table<G>;
export function createTable(host: Host): Table {
  const actor = createActor(tableMachine, { input: { host } }).start();
  const context = () => actor.getSnapshot().context;
  const matches = new WeakMap<Referee, Match>();

  function matchOf(referee: Referee): Match {
    const { game, seats, target, movers } = referee;
    const match = matches.get(referee) ?? { game, seats, target, movers };
    matches.set(referee, match);
    return match;
  }

  const read = ({ phase, referee, update, refusal, fault }: TableContext): TableSnapshot => ({
    phase,
    match: referee && matchOf(referee),
    update,
    refusal,
    fault,
  });

  return {
    send: (event) => actor.send(event),
    snapshot: () => read(context()),
    subscribe(listener) {
      let last = context();
      return actor.subscribe({
        next({ context: next }) {
          if (KEYS.every((key) => next[key] === last[key])) return;
          last = next;
          listener(read(next));
        },
        error: (fault) => listener({ ...read(last), fault }),
      }).unsubscribe;
    },
    record: () => context().referee?.record() ?? null,
    stop: () => void actor.stop(),
  };
}
