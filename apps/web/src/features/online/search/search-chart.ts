import { fromPromise, setup } from 'xstate';

type SearchEvent = { readonly type: 'look'; readonly game: string } | { readonly type: 'stop' };

/** What the chart needs of the app. */
export interface SearchInput {
  /** Resolves with the id of a room in which the player has been seated. */
  find(game: string, stop: AbortSignal): Promise<string>;
  onFound(room: string): void;
  onRefused(error: unknown): void;
}

/** A search for a quick match. A new one takes the place of the last. */
export const createSearchChart = (app: SearchInput) =>
  setup({
    types: {} as { events: SearchEvent },
    actors: { find: fromPromise<string, string>(({ input, signal }) => app.find(input, signal)) },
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
          onDone: { target: 'idle', actions: ({ event }) => app.onFound(event.output) },
          onError: { target: 'idle', actions: ({ event }) => app.onRefused(event.error) },
        },
      },
    },
  });
