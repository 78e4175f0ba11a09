import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Question } from './bot-worker.ts';

/** Threads in which bots think, started as they are needed. One that fails is replaced. */
export function botPool(size: number) {
  const all = new Set<Worker>();
  const idle: Worker[] = [];
  const waiting: (() => void)[] = [];
  let [busy, closed] = [0, false];

  async function think(question: Question): Promise<string[]> {
    if (busy < size) busy++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    if (closed) throw new Error('The server is stopping');
    const worker = idle.pop() ?? new Worker(new URL('./bot-worker.js', import.meta.url));
    all.add(worker);
    try {
      worker.postMessage(question);
      const [moves] = await once(worker, 'message');
      idle.push(worker);
      return moves;
    } catch (error) {
      all.delete(worker);
      throw error;
    } finally {
      const next = waiting.shift();
      if (next) next();
      else busy--;
    }
  }

  async function close() {
    closed = true;
    await Promise.all(Array.from(all, (worker) => worker.terminate()));
  }

  return { think, close };
}
