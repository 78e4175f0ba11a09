import type { Room, RoomState, RoomUpdate } from '@skiptable/online';
import { assign, emit, fromCallback, fromPromise, setup } from 'xstate';

/** A name that has had no new letter for this long is taken to be whole. */
const TYPING_MS = 4000;

/** A room as it was entered. */
export interface Visit {
  readonly room: Room;
  /** The moves to show first. */
  readonly missed: readonly RoomUpdate[];
  /** The number of a match that the player saw end on an earlier visit. */
  readonly seenToEnd: number | null;
}

type RoomEvent =
  | { readonly type: 'changed'; readonly state: RoomState }
  /** The table has shown all that it was given. */
  | { readonly type: 'caughtUp' }
  | { readonly type: 'typing' | 'typed' | 'leave' };

/** What the chart needs of the app. */
export interface RoomInput {
  enter(left: AbortSignal): Promise<Visit>;
  /** Keeps the table and the profile in step with the room. Returns the way to stop, which closes the room. */
  stay(visit: Visit): () => void;
}

/** A stay in an online room, from asking to be let in to the end. */
export const createRoomChart = (app: RoomInput) =>
  setup({
    types: {} as {
      context: { visit: Visit | null; state: RoomState | null };
      events: RoomEvent;
      emitted: { type: 'ended'; error: unknown };
      tags: 'typing' | 'catchingUp' | 'leaving';
    },
    actors: {
      enter: fromPromise<Visit>(({ signal }) => app.enter(signal)),
      stay: fromCallback<RoomEvent, Visit | null>(({ input }) => (input ? app.stay(input) : undefined)),
    },
    guards: {
      hasEnded: ({ context }) => Boolean(context.state?.ended),
      missedNothing: ({ context: { visit, state } }) => !(state?.info.slow && visit && visit.missed.length > 1),
    },
  }).createMachine({
    id: 'room',
    context: { visit: null, state: null },
    initial: 'entering',
    states: {
      entering: {
        invoke: {
          src: 'enter',
          onDone: {
            target: 'inside',
            actions: assign(({ event: { output } }) => ({ visit: output, state: output.room.state })),
          },
          onError: { target: 'ended', actions: emit(({ event }) => ({ type: 'ended', error: event.error })) },
        },
      },
      inside: {
        type: 'parallel',
        invoke: { src: 'stay', input: ({ context }) => context.visit },
        on: { changed: { actions: assign({ state: ({ event }) => event.state }) } },
        always: {
          guard: 'hasEnded',
          target: 'ended',
          actions: emit(({ context }) => ({ type: 'ended', error: context.state?.ended })),
        },
        states: {
          table: {
            initial: 'catchingUp',
            states: {
              catchingUp: {
                tags: 'catchingUp',
                always: { guard: 'missedNothing', target: 'live' },
                on: { caughtUp: 'live' },
              },
              live: {},
            },
          },
          // While a name is being typed, the lobby stays up.
          name: {
            initial: 'settled',
            on: { typing: '.typing', typed: '.settled' },
            states: { settled: {}, typing: { tags: 'typing', after: { [TYPING_MS]: 'settled' } } },
          },
          // Back, or a swipe, is no word to the others: the seat stays, and its clock runs.
          seat: {
            initial: 'kept',
            states: { kept: { on: { leave: 'givenUp' } }, givenUp: { tags: 'leaving' } },
          },
        },
      },
      ended: {},
    },
  });
