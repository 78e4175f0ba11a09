import { RuleError } from '@skiptable/engine';
import { assign, enqueueActions, fromCallback, fromPromise, setup } from 'xstate';
import { think } from './host.ts';
import {
  botRequest,
  mover,
  type PlayContext,
  type PlayEvent,
  type PlayInput,
  queued,
  shown,
  viewer,
} from './play-context.ts';
import type { Report, Update } from './referee.ts';
import { keepsSecrets } from './viewer.ts';

type Events = PlayEvent | Report | { type: 'failed'; error: unknown };

/** For a move that comes while the table waits for no person, and so has no seat to send to the referee. */
const notYourTurn = () => new RuleError('not-your-turn', 'It is not your turn');

const listen = fromCallback<Events, PlayContext>(({ input, sendBack }) => {
  const { host, referee, onSaveFault = (error) => sendBack({ type: 'failed', error }) } = input;
  const save = async (update: Update) => {
    const record = host.save && referee.record();
    if (record) await host.save?.(record, update);
  };
  return referee.open(viewer(input), (report) => {
    if (report.type === 'update') save(report.update).catch(onSaveFault);
    sendBack(report);
  });
});

const animate = fromPromise<void, PlayContext>(async ({ input, signal }) => input.host.animate?.(shown(input), signal));

const plan = fromPromise<readonly string[], PlayContext>(async ({ input, signal }) => {
  const moves = await think(input.host, input.referee.game, botRequest(input), signal);
  if (moves.length === 0) throw new Error('The bot answered with no move');
  return moves;
});

/** Runs one round: whose move it is, and what the table is waiting for. It knows no rule of any game. */
export const playMachine = setup({
  types: {} as { input: PlayInput; context: PlayContext; events: Events; output: Update },
  actors: { listen, animate, plan },
  guards: {
    isPaused: ({ context }) => context.paused === true,
    hasNews: ({ context }) => context.queue.length > 0,
    nothingYet: ({ context }) => context.update === null,
    roundIsOver: ({ context }) => shown(context).outcome !== null,
    isRemote: ({ context }) => mover(context) === 'remote',
    isPerson: ({ context }) => mover(context) === 'person',
    needsDevice: ({ context }) =>
      mover(context) === 'person' && keepsSecrets(context.referee) && context.holder !== shown(context).turn,
    hasPlan: ({ context }) => context.plan.length > 0,
    canUndo: ({ context }) => context.update?.canUndo === true,
  },
  actions: {
    takeNews: assign(({ context: { queue, update, plan, holder } }) => {
      const [next = update, ...rest] = queue;
      const sameTurn = next?.turn === update?.turn;
      return { update: next, queue: rest, plan: sameTurn ? plan : [], holder: sameTurn ? holder : null, refusal: null };
    }),
    showRightView: assign(({ context }) => {
      const seat = viewer(context);
      const stays = !context.update || context.queue.length > 0 || context.update.seat === seat;
      return stays ? {} : { update: context.referee.look(seat) };
    }),
    submit: ({ context }, move: string) => context.referee.play(shown(context).turn, move, viewer(context)),
    submitPlanned: enqueueActions(({ context, enqueue }) => {
      const [move = '', ...rest] = context.plan;
      enqueue.assign({ plan: rest });
      enqueue(() => context.referee.play(shown(context).turn, move, viewer(context)));
    }),
    undo: ({ context }) => context.referee.undo(viewer(context)),
    // A fault pauses the table with nothing lost; `resume` tries again.
    fail: assign((_, { fault }: { fault: unknown }) => ({ fault, paused: true, plan: [] })),
  },
}).createMachine({
  id: 'play',
  context: ({ input }) => ({ ...input, update: null, queue: [], plan: [], holder: null, refusal: null, fault: null }),
  invoke: { src: 'listen', input: ({ context }) => context },
  on: {
    update: { actions: assign({ queue: ({ context, event }) => queued(context, event.update) }) },
    move: { actions: assign({ refusal: notYourTurn }) },
    undo: { guard: 'canUndo', target: '.judging', actions: [assign({ plan: [] }), 'undo'] },
    pause: { target: '.deciding', actions: assign({ paused: true }) },
    failed: { actions: assign({ fault: ({ event }) => event.error }) },
  },
  initial: 'deciding',
  states: {
    deciding: {
      entry: 'showRightView',
      always: [
        { guard: 'isPaused', target: 'paused' },
        { guard: 'hasNews', target: 'animating', actions: 'takeNews' },
        { guard: 'nothingYet', target: 'waiting' },
        { guard: 'roundIsOver', target: 'done' },
        { guard: 'needsDevice', target: 'handover' },
        { guard: 'isPerson', target: 'input' },
        { guard: 'isRemote', target: 'waiting' },
        { guard: 'hasPlan', target: 'judging', actions: 'submitPlanned' },
        { target: 'thinking' },
      ],
    },
    animating: {
      invoke: {
        src: 'animate',
        input: ({ context }) => context,
        onDone: 'deciding',
        onError: { target: 'deciding', actions: assign({ fault: ({ event }) => event.error }) },
      },
      on: { hurry: 'deciding' },
    },
    handover: {
      on: { ready: { target: 'deciding', actions: assign({ holder: ({ context }) => shown(context).turn }) } },
    },
    input: {
      always: { guard: 'hasNews', target: 'deciding' },
      on: { move: { target: 'judging', actions: { type: 'submit', params: ({ event }) => event.move } } },
    },
    thinking: {
      invoke: {
        src: 'plan',
        input: ({ context }) => context,
        onDone: { target: 'deciding', actions: assign({ plan: ({ event }) => event.output }) },
        onError: { target: 'deciding', actions: { type: 'fail', params: ({ event }) => ({ fault: event.error }) } },
      },
    },
    judging: {
      always: { guard: 'hasNews', target: 'deciding' },
      on: {
        undo: {},
        refused: [
          { guard: 'isPerson', target: 'deciding', actions: assign({ refusal: ({ event }) => event.error }) },
          { target: 'deciding', actions: { type: 'fail', params: ({ event }) => ({ fault: event.error }) } },
        ],
      },
    },
    waiting: { always: { guard: 'hasNews', target: 'deciding' } },
    paused: { on: { undo: {}, resume: { target: 'deciding', actions: assign({ paused: false, fault: null }) } } },
    done: { type: 'final' },
  },
  output: ({ context }) => shown(context),
});
