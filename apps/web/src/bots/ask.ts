import type { Answer, Question } from './search.ts';
import type { Reply, Request } from './worker.ts';

/** `null` once it is known that workers are refused here. */
let worker: Worker | null | undefined;
let lastId = 0;

function startWorker(): Worker | null {
  try {
    const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    started.addEventListener('error', () => {
      worker = null;
    });
    return started;
  } catch {
    return null;
  }
}

/** Resolves to `null` if the worker fails to load. */
function askWorker(to: Worker, question: Question, signal: AbortSignal): Promise<Answer | null> {
  const id = ++lastId;
  const post = (request: Request) => to.postMessage(request);
  const done = new AbortController();
  return new Promise<Answer | null>((resolve, reject) => {
    const onReply = ({ data }: MessageEvent<Reply>) => {
      if (data.id === id) 'plan' in data ? resolve(data.plan) : reject(new Error(data.error));
    };
    to.addEventListener('message', onReply, done);
    to.addEventListener('error', () => resolve(null), done);
    signal.addEventListener('abort', () => post({ id }), done);
    post({ id, question });
  }).finally(() => done.abort());
}

/** Asks a bot for its moves: in a worker, or on the page where workers are refused. */
export async function ask(question: Question, signal: AbortSignal): Promise<Answer> {
  if (worker === undefined) worker = startWorker();
  const plan = worker && (await askWorker(worker, question, signal));
  return plan ?? (await import('./search.ts')).search(question, signal);
}
