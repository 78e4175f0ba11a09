/** Runs an `import()`. It resolves once the script is there, and never rejects. */
export type LazyLoad = <T>(load: () => Promise<T>) => Promise<T>;

const TRIES = 3;
const PAUSE_MS = 250;
const PATIENCE_MS = 8000;

const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
const backOnline = () => new Promise((resolve) => addEventListener('online', resolve, { once: true }));

/**
 * The one policy for a script that does not come: it is tried three times, and again whenever the network is back.
 * `onMissing` is told whether any script has failed that often, or is taking very long.
 */
export function createLazyLoad(onMissing: (isAny: boolean) => void): LazyLoad {
  const missing = new Set<symbol>();
  return async (load) => {
    const own = Symbol();
    function report() {
      missing.add(own);
      onMissing(true);
    }
    const timer = setTimeout(report, PATIENCE_MS);
    for (let tries = 1; ; tries++) {
      try {
        const loaded = await load();
        clearTimeout(timer);
        if (missing.delete(own) && missing.size === 0) onMissing(false);
        return loaded;
      } catch {
        if (tries === TRIES) {
          clearTimeout(timer);
          report();
        }
        await (tries < TRIES ? pause() : backOnline());
      }
    }
  };
}
