import { and, assign, emit, fromCallback, fromPromise, not, or, raise, type SnapshotFrom, sendTo, setup } from 'xstate';
import type { Finish, Mode, Ticket } from '../modes/mode.ts';
import type { Hold, ScreenEvent, Viewing } from '../screens/app.ts';

/** The one event of a finished match. The chart passes it on to whoever listens. */
export type Finished = { readonly type: 'finished'; readonly mode: Mode } & Finish;

/** What a sitting tells the chart: that it has a match, that it has none, and that one has finished. */
export type SittingEvent = { readonly type: 'dealt' | 'cleared' } | Finished;

/** What `go` and `next` become, once any break is over. */
type Onward = { readonly type: 'sit'; readonly ticket: Ticket } | { readonly type: 'deal' };

type AppEvent =
  ScreenEvent | SittingEvent | Onward | { readonly type: 'go'; readonly ticket: Ticket } | { readonly type: 'home' };

interface Context {
  readonly ticket: Ticket | null;
  readonly viewing: Viewing | null;
  /** The game whose road is up, or lies behind this screen. */
  readonly road: string | null;
  /** The game whose list of puzzles is up, or lies behind this screen. */
  readonly list: string | null;
  readonly holds: readonly Hold[];
  /** How many times Back leads to another screen. */
  readonly depth: number;
  readonly afterBreak: Onward;
}

const SCREENS = ['home', 'statistics', 'road', 'trophies', 'puzzles', 'lobby', 'play', 'analysis'] as const;
export type Screen = (typeof SCREENS)[number];

const without = (holds: readonly Hold[], by: Hold) => holds.filter((other) => other !== by);
const onward = (event: AppEvent): Onward =>
  event.type === 'go' ? { type: 'sit', ticket: event.ticket } : { type: 'deal' };

/** The app: which screen is up, whether play is held, and whether a break comes first. `createApp` provides its actors and first four guards. */
export const appChart = setup({
  types: {} as { context: Context; events: AppEvent; emitted: Finished; tags: Screen },
  actors: {
    sitting: fromCallback<{ type: 'deal' }, Ticket | null>(() => {}),
    takeBreak: fromPromise<void>(async () => {}),
  },
  guards: {
    matchGoesOn: () => true,
    hasMatch: () => true,
    placeHasBreaks: () => false,
    firstBreakIsDue: () => false,
    // Otherwise the first game of a visit starts at once.
    hasPlayed: ({ context }) => context.ticket !== null,
    cameByRoad: ({ context }) => context.road !== null,
    cameByList: ({ context }) => context.list !== null,
    isHeld: ({ context }) => context.holds.length > 0,
  },
  actions: {
    hold: assign(({ context }, by: Hold) => ({ holds: [...without(context.holds, by), by] })),
    release: assign(({ context }, by: Hold) => ({ holds: without(context.holds, by) })),
    atDepth: assign((_, depth: number) => ({ depth })),
    beyondHomeOrRoad: assign(({ context }) => ({ depth: context.road || context.list ? 2 : 1 })),
    takeRoad: assign(({ context, event }) => ({
      road: event.type === 'journey' ? event.game : context.road,
    })),
    look: assign(({ context, event }) => ({
      viewing: event.type === 'look' ? event.viewing : null,
      depth: context.depth + 1,
    })),
  },
}).createMachine({
  id: 'app',
  type: 'parallel',
  context: { ticket: null, viewing: null, road: null, list: null, holds: [], depth: 0, afterBreak: { type: 'deal' } },
  on: { finished: { actions: emit(({ event }) => event) } },
  states: {
    screen: {
      initial: 'home',
      on: {
        home: '.home',
        puzzles: { target: '#puzzles', actions: assign(({ event }) => ({ list: event.game, road: null })) },
        sit: {
          target: '.table',
          actions: assign(({ event: { ticket } }) => ({
            ticket,
            road: ticket.road ?? null,
            list: ticket.list ?? null,
          })),
        },
      },
      states: {
        home: {
          initial: 'front',
          states: {
            front: {
              initial: 'cards',
              on: { look: 'analysis' },
              states: {
                cards: {
                  tags: 'home',
                  entry: [{ type: 'atDepth', params: 0 }, assign({ road: null, list: null })],
                  on: { statistics: 'statistics', journey: 'road', trophies: 'trophies' },
                },
                road: {
                  id: 'road',
                  tags: 'road',
                  entry: [{ type: 'atDepth', params: 1 }, 'takeRoad'],
                  on: { back: 'cards', journey: { actions: 'takeRoad' }, trophies: 'trophies' },
                },
                trophies: {
                  tags: 'trophies',
                  entry: 'beyondHomeOrRoad',
                  on: { back: [{ guard: 'cameByRoad', target: 'road' }, 'cards'] },
                },
                puzzles: {
                  id: 'puzzles',
                  tags: 'puzzles',
                  entry: { type: 'atDepth', params: 1 },
                  on: { back: 'cards' },
                },
                statistics: { tags: 'statistics', entry: { type: 'atDepth', params: 1 }, on: { back: 'cards' } },
                asBefore: { type: 'history' },
              },
            },
            analysis: { tags: 'analysis', entry: 'look', on: { back: 'front.asBefore' } },
          },
        },
        table: {
          invoke: { id: 'sitting', src: 'sitting', input: ({ context }) => context.ticket },
          initial: 'lobby',
          on: {
            back: [{ guard: 'cameByRoad', target: '#road' }, { guard: 'cameByList', target: '#puzzles' }, 'home'],
            cleared: '.lobby',
            deal: { actions: sendTo('sitting', { type: 'deal' }) },
          },
          states: {
            lobby: { tags: 'lobby', entry: 'beyondHomeOrRoad', on: { dealt: 'play' } },
            play: {
              tags: 'play',
              entry: 'beyondHomeOrRoad',
              exit: [
                { type: 'release', params: 'player' },
                { type: 'release', params: 'dialog' },
              ],
              on: {
                look: 'analysis',
                pause: { guard: 'matchGoesOn', actions: { type: 'hold', params: 'player' } },
              },
            },
            analysis: {
              tags: 'analysis',
              entry: 'look',
              // A room may deal its next match meanwhile, which waits behind this screen.
              on: { cleared: {}, back: [{ guard: 'hasMatch', target: 'play' }, 'lobby'] },
            },
          },
        },
      },
    },
    play: {
      initial: 'free',
      on: {
        hold: { actions: { type: 'hold', params: ({ event }) => event.by } },
        release: { actions: { type: 'release', params: ({ event }) => event.by } },
        resume: {
          actions: [
            { type: 'release', params: 'player' },
            { type: 'release', params: 'page' },
          ],
        },
      },
      states: {
        free: { always: { guard: 'isHeld', target: 'held' } },
        held: { always: { guard: not('isHeld'), target: 'free' } },
      },
    },
    door: {
      initial: 'open',
      states: {
        open: {
          on: {
            go: [
              { guard: and(['placeHasBreaks', or(['firstBreakIsDue', 'hasPlayed'])]), target: 'break' },
              { actions: raise(({ event }) => onward(event)) },
            ],
            next: [{ guard: 'placeHasBreaks', target: 'break' }, { actions: raise({ type: 'deal' }) }],
          },
        },
        break: {
          entry: [assign({ afterBreak: ({ event }) => onward(event) }), { type: 'hold', params: 'advert' }],
          exit: [{ type: 'release', params: 'advert' }, raise(({ context }) => context.afterBreak)],
          invoke: { src: 'takeBreak', onDone: 'open', onError: 'open' },
        },
      },
    },
  },
});

export type AppState = SnapshotFrom<typeof appChart>;

export const screenOf = (state: AppState): Screen => SCREENS.find((screen) => state.hasTag(screen)) ?? 'home';
