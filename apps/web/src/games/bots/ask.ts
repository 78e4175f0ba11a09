import type { LazyLoad } from '../../platform/lazy-load.ts';
import type { AppGame } from '../app-game.ts';
import { appGame } from '../registry.ts';
import { type Answer, type Question, search } from './search.ts';
import type { Reply, Request } from './serve.ts';

/** Asks a bot for its moves. */
export type AskBot = (question: Question, signal: AbortSignal) => Promise<Answer>;

/** How long a question waits for the worker's script. */
const PATIENCE_MS = 5000;

/** Resolves to `null` where workers are refused, or if the script does not come. */
function startWorker(bot: AppGame['bot']): Promise<Worker | null> {
  return new Promise<Worker | null>((resolve) => {
    const worker = bot.startWorker();
    const timer = setTimeout(giveUp, PATIENCE_MS);
    function giveUp() {
      worker.terminate();
      resolve(null);
    }
    function onLoaded() {
      clearTimeout(timer);
      worker.removeEventListener('error', giveUp);
      resolve(worker);
    }
    worker.addEventListener('error', giveUp);
    worker.addEventListener('message', onLoaded, { once: true });
  }).catch(() => null);
}

function askWorker(worker: Worker, id: number, question: Question, signal: AbortSignal): Promise<Answer> {
  const post = (request: Request) => worker.postMessage(request);
  const done = new AbortController();
  return new Promise<Answer>((resolve, reject) => {
    function onReply({ data }: MessageEvent<Reply>) {
      if (data.id !== id) return;
      if ('plan' in data) resolve(data.plan);
      else reject(new Error(data.error));
    }
    worker.addEventListener('message', onReply, done);
    signal.addEventListener('abort', () => post({ id }), done);
    post({ id, question });
  }).finally(() => done.abort());
}

/** Bots think in a worker, or on the page where there can be none. `lazyLoad` loads the script for that. */
export function createAskBot(lazyLoad: LazyLoad): AskBot {
  const workers = new Map<string, Promise<Worker | null>>();
  let lastId = 0;
  return async (question, signal) => {
    const { bot } = appGame(question.game);
    const starting = workers.get(question.game) ?? startWorker(bot);
    workers.set(question.game, starting);
    const worker = await starting;
    signal.throwIfAborted();
    if (worker) return askWorker(worker, ++lastId, question, signal);
    return search((await lazyLoad(bot.load)).bot, question, signal);
  };
}
