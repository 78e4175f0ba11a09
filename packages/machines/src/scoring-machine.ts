import { fromPromise, setup } from 'xstate';
import type { Host } from './host.ts';
import type { Update } from './referee.ts';

export interface ScoringInput {
  readonly host: Host;
  /** The last update of the round. */
  readonly update: Update;
}

/** Counts a finished round. Then the match is over, or it waits for `next`. */
export const scoringMachine = setup({
  types: {} as {
    input: ScoringInput;
    context: ScoringInput;
    events: { type: 'next' } | { type: 'hurry' };
    output: { over: boolean };
  },
  actors: {
    tally: fromPromise<void, ScoringInput>(async ({ input, signal }) => input.host.tally?.(input.update, signal)),
  },
  guards: { matchIsOver: ({ context }) => context.update.standing.outcome !== null },
}).createMachine({
  id: 'scoring',
  context: ({ input }) => input,
  initial: 'tallying',
  on: { next: '.done' },
  states: {
    tallying: {
      invoke: { src: 'tally', input: ({ context }) => context, onDone: 'tallied', onError: 'tallied' },
      on: { hurry: 'tallied' },
    },
    tallied: { always: { guard: 'matchIsOver', target: 'done' } },
    done: { type: 'final' },
  },
  output: ({ context }) => ({ over: context.update.standing.outcome !== null }),
});
