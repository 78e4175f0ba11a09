import { wait } from '../ui/wait.ts';
import { isTemporary } from './refusals.ts';

/** The pause before a server that could not be reached is tried again. */
const RETRY_MS = 2000;

/** The one way of retrying: a task is run again for as long as it fails in a way that passes, or until the signal. */
export async function retry<T>(task: () => Promise<T>, stop: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await task();
    } catch (error) {
      if (!isTemporary(error)) throw error;
      if (!stop.aborted) await wait(RETRY_MS, stop);
      stop.throwIfAborted();
    }
  }
}
