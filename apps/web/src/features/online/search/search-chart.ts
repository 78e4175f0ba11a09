import { emit, fromPromise, setup } from 'xstate';

type SearchEvent = { readonly type: 'look'; readonly game: string } | { readonly type: 'stop' };

type Outcome =
  { readonly type: 'found'; readonly room: string } | { readonly type: 'refused'; readonly error: unknown };

/** A search for a quick match. `find` resolves with the id of a room in which the player has been seated. */
export const createSearchChart = (find: (game: string, stop: AbortSignal) => Promise<string>) =>
  setup({
    types: {} as { events: SearchEvent; emitted: Outcome },
    actors: { find: fromPromise<string, string>(({ input, signal }) => find(input, signal)) },
  }).createMachine({
    id: 'search',
    initial: 'idle',
    on: { look: '.looking', stop: '.idle' },
    states: {
      idle: {},
      looking: {
        invoke: {
          src: 'find',
          input: ({ event }) => (event.type === 'look' ? event.game : ''),
          onDone: { target: 'idle', actions: emit(({ event }) => ({ type: 'found', room: event.output })) },
          onError: { target: 'idle', actions: emit(({ event }) => ({ type: 'refused', error: event.error })) },
        },
      },
    },
  });
