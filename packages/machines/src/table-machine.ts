import type { RuleError } from '@skiptable/engine';
import { assign, forwardTo, raise, type SnapshotFrom, setup } from 'xstate';
import type { Host } from './host.ts';
import type { PlayEvent } from './play-context.ts';
import { playMachine } from './play-machine.ts';
import type { Referee, Update } from './referee.ts';
import { scoringMachine } from './scoring-machine.ts';
import { type SetupEvent, setupMachine } from './setup-machine.ts';

/** What the table is doing, or waiting for. */
export type Phase =
  'home' | 'dealing' | 'input' | 'thinking' | 'waiting' | 'animating' | 'handover' | 'paused' | 'scoring' | 'over';

/** All that can be sent to a table. An event that does not apply is ignored. */
export type TableEvent = SetupEvent | PlayEvent | { type: 'next' } | { type: 'quit' };

export interface TableContext {
  readonly host: Host;
  readonly phase: Phase;
  readonly paused: boolean;
  readonly referee: Referee | null;
  readonly update: Update | null;
  readonly refusal: RuleError | null;
  readonly fault: unknown;
}

function phaseOf({ value, context: { update } }: SnapshotFrom<typeof playMachine>): Phase {
  if (value === 'paused') return value;
  if (!update) return 'dealing';
  if (value === 'animating') return update.cause === 'deal' ? 'dealing' : value;
  return value === 'input' || value === 'thinking' || value === 'handover' ? value : 'waiting';
}

function required<T>(value: T | null): T {
  if (value === null) throw new Error('The table has not been set up');
  return value;
}

const toSetup = { actions: 'toSetup' } as const;
const toPlay = { actions: 'toPlay' } as const;
const toScoring = { actions: 'toScoring' } as const;

/** Runs setup, then play and scoring for each round, until the match is over. */
export const tableMachine = setup({
  types: {} as {
    input: { host: Host };
    context: TableContext;
    events: TableEvent | { type: 'failed'; error: unknown };
  },
  actors: { setup: setupMachine, play: playMachine, scoring: scoringMachine },
  actions: {
    toSetup: forwardTo('setup'),
    toPlay: forwardTo('play'),
    toScoring: forwardTo('scoring'),
    again: raise(({ event }) => event),
    holdOn: assign({ paused: true }),
    goOn: assign({ paused: false }),
    nextRound: ({ context }) => context.referee?.nextRound(),
  },
}).createMachine({
  id: 'table',
  context: ({ input }) => ({
    host: input.host,
    phase: 'home',
    paused: false,
    referee: null,
    update: null,
    refusal: null,
    fault: null,
  }),
  initial: 'setup',
  on: {
    start: { target: '.setup', actions: ['goOn', 'again'] },
    load: { target: '.setup', actions: ['goOn', 'again'] },
    join: { target: '.setup', actions: ['goOn', 'again'] },
    quit: { target: '.setup', actions: 'goOn' },
    failed: { actions: assign({ fault: ({ event }) => event.error }) },
  },
  states: {
    setup: {
      entry: assign({ phase: 'home', referee: null, update: null, refusal: null, fault: null }),
      invoke: {
        id: 'setup',
        src: 'setup',
        input: ({ context }) => ({ host: context.host }),
        onSnapshot: { actions: assign({ refusal: ({ event }) => event.snapshot.context.refusal }) },
        onDone: { target: 'play', actions: assign({ referee: ({ event }) => event.output }) },
      },
      on: { start: toSetup, load: toSetup, join: toSetup },
    },
    play: {
      entry: assign({ phase: 'dealing', update: null, refusal: null }),
      invoke: {
        id: 'play',
        src: 'play',
        input: ({ context: { host, referee, paused }, self }) => ({
          host,
          referee: required(referee),
          paused,
          onSaveFault: (error) => self.send({ type: 'failed', error }),
        }),
        onSnapshot: {
          actions: assign(({ event: { snapshot } }) => {
            const { update, refusal, fault } = snapshot.context;
            return { phase: phaseOf(snapshot), update, refusal, fault };
          }),
        },
        onDone: { target: 'scoring', actions: assign({ update: ({ event }) => event.output }) },
      },
      on: {
        move: toPlay,
        undo: toPlay,
        hurry: toPlay,
        ready: toPlay,
        failed: toPlay,
        pause: { actions: ['holdOn', 'toPlay'] },
        resume: { actions: ['goOn', 'toPlay'] },
      },
    },
    scoring: {
      entry: assign({ phase: 'scoring' }),
      invoke: {
        id: 'scoring',
        src: 'scoring',
        input: ({ context }) => ({ host: context.host, update: required(context.update) }),
        onDone: [
          { guard: ({ event }) => event.output.over, target: 'over' },
          { target: 'play', actions: 'nextRound' },
        ],
      },
      on: { next: toScoring, hurry: toScoring, pause: { actions: 'holdOn' }, resume: { actions: 'goOn' } },
    },
    over: { entry: assign({ phase: 'over' }) },
  },
});
