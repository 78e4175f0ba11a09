import { type Answer, type BotSetup, type Question, search } from './search.ts';

/** With no question, it calls off the search with that id. */
export type Request = { readonly id: number; readonly question?: Question };
export type Reply = { readonly id: number } & ({ readonly plan: Answer } | { readonly error: string });

/** Answers the page's questions, in a worker. */
export function serve(bot: BotSetup) {
  const running = new Map<number, AbortController>();
  const reply = (message: Reply) => postMessage(message);

  addEventListener('message', ({ data: { id, question } }: MessageEvent<Request>) => {
    if (!question) return running.get(id)?.abort();
    const control = new AbortController();
    running.set(id, control);
    search(bot, question, control.signal)
      .then(
        (plan) => reply({ id, plan }),
        (error: unknown) => reply({ id, error: String(error) }),
      )
      .finally(() => running.delete(id));
  });

  // The page waits to hear that this script has loaded.
  postMessage('loaded');
}
