/** Runs an `import()` that the first screen does not wait for. It resolves when the script is there, and never rejects. */
export type FetchLate = <T>(load: () => Promise<T>) => Promise<T>;

/** Is told of a script that has failed several times or takes very long. Returns what to call if it comes after all. */
export type OnTrouble = (trouble: 'failed' | 'slow') => () => void;

const TRIES = 3;
const PAUSE_MS = 250;
const PATIENCE_MS = 8000;

const backOnline = () => new Promise((resolve) => addEventListener('online', resolve, { once: true }));

export const lateFetcher =
  (onTrouble: OnTrouble): FetchLate =>
  async (load) => {
    let recovered: (() => void) | undefined;
    const timer = setTimeout(() => {
      recovered = onTrouble('slow');
    }, PATIENCE_MS);
    for (let tries = 1; ; tries++) {
      try {
        const loaded = await load();
        clearTimeout(timer);
        recovered?.();
        return loaded;
      } catch {
        if (tries < TRIES) {
          await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
          continue;
        }
        clearTimeout(timer);
        recovered?.();
        recovered = onTrouble('failed');
        await backOnline();
      }
    }
  };
