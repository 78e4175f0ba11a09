// The package is built without the types of Node or of a page, so the little that it uses of them is declared here.
interface Vm {
  createContext(globals: object): object;
  runInContext(code: string, context: object, options: { timeout: number }): unknown;
}
declare const process: { getBuiltinModule?(name: 'node:vm'): Vm } | undefined;
declare const performance: { now(): number };
declare function setTimeout(callback: () => void, ms?: number): unknown;
declare function clearTimeout(timer: unknown): void;

/** The longest that Node's `vm` takes as a limit. */
const MOST_MS = 2 ** 31;
const CHECK_MS = 50;

export const now = () => performance.now();

/** Lets timers, signals and the network through. */
export const yieldToEventLoop = () => new Promise<void>((resolve) => setTimeout(resolve));

/** Waits for a promise, and asks now and then whether to go on. Gives `null` if told not to. */
export function settle(promise: Promise<unknown>, goesOn: () => boolean) {
  let timer: unknown;
  return new Promise<{ error: unknown } | 'done' | null>((resolve) => {
    const check = () => {
      if (goesOn()) timer = setTimeout(check, CHECK_MS);
      else resolve(null);
    };
    check();
    promise.then(
      () => resolve('done'),
      (error) => resolve({ error }),
    );
  }).finally(() => clearTimeout(timer));
}

const isTimeout = (error: unknown) =>
  typeof error === 'object' && error !== null && 'code' in error && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';

/**
 * Gives a way to run a job and cut it off after some time, even in `while (true)`: its result is then `null`. Only Node
 * can do that. Elsewhere the job runs to its end.
 */
export function watchdog(): <Result>(job: () => Result, ms: number) => Result | null {
  const vm = typeof process === 'undefined' ? undefined : process.getBuiltinModule?.('node:vm');
  if (!vm) return (job) => job();
  const globals = { run() {} };
  const context = vm.createContext(globals);
  return <Result>(job: () => Result, ms: number) => {
    // Each run with a limit starts a thread.
    if (ms === Number.POSITIVE_INFINITY) return job();
    let result: Result | null = null;
    globals.run = () => {
      result = job();
    };
    try {
      vm.runInContext('run()', context, { timeout: Math.min(MOST_MS, Math.max(1, Math.ceil(ms))) });
    } catch (error) {
      if (!isTimeout(error)) throw error;
    }
    return result;
  };
}
