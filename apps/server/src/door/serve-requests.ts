// One connection's requests: each is checked for its size and its rate, and then waits for its turn.
import { RuleError } from '@skiptable/engine';
import { LIMITS, type Reply } from '@skiptable/online/protocol';
import { logFault } from '../log.ts';
import { LIGHT } from '../scheduler.ts';
import type { Caller } from './caller.ts';
import { allowance, isLonger, loadMeter } from './limits.ts';
import { handlersFor } from './requests.ts';

/** What a request adds to its connection's load, where a move adds 1. So those who only play go first. */
const OTHER_LOAD = 10;
/** A connection whose oldest request has waited this long may have only a few more in line behind it. */
const PATIENCE_MS = 200;
const FEW = 4;

const refusal = (code: string, message: string, params = {}): Reply => ({ ok: false, code, message, params });

const UNAVAILABLE = refusal('unavailable', 'The server cannot do that just now. Try again');
const TOO_LARGE = refusal('too-large', `A request is at most ${LIMITS.request} characters`, { most: LIMITS.request });

export function refusalOf(error: unknown): Reply {
  if (error instanceof RuleError) return refusal(error.code, error.message, error.params);
  logFault('request-failed')(error);
  return UNAVAILABLE;
}

/** Answers a connection's requests in their order. Returns the way to wait for those that it has taken on. */
export function serveRequests(caller: Caller): () => Promise<unknown> {
  const { socket, address, settings, scheduler } = caller;
  const handlers = new Map(Object.entries(handlersFor(caller)));
  const most = settings.requestsASecond;
  const [mayAsk, addLoad] = [allowance(most), loadMeter()];
  let last: Promise<unknown> = Promise.resolve();
  /** When each request that has had no answer came. */
  const waiting: number[] = [];

  const isBackedUp = () => waiting.length > FEW && performance.now() - (waiting[0] ?? 0) > PATIENCE_MS;

  async function answer(name: unknown, request: unknown): Promise<Reply> {
    addLoad(name === 'move' ? 1 : OTHER_LOAD);
    if (!mayAsk()) return refusal('too-fast', `At most ${most} requests a second`, { most });
    if (isBackedUp()) return UNAVAILABLE;
    if (isLonger(request, LIMITS.request)) return TOO_LARGE;
    const handler = typeof name === 'string' && handlers.get(name);
    if (!handler) return refusal('bad-request', 'There is no such request', { field: 'name' });
    waiting.push(performance.now());
    // Only a move is ever light, so new connections cannot crowd moves out with anything else.
    const load = () => addLoad(0) + (name === 'move' ? 0 : LIGHT);
    const done = last.then(() => scheduler.inTurn(address, load(), () => handler(request)));
    last = done.catch(() => {}).then(() => waiting.shift());
    return done.then((answered) => {
      // The answer to a move that was sent twice is the whole room, which is not light.
      if (name === 'move' && answered.news) addLoad(4 * LIGHT);
      return { ok: true, ...answered };
    }, refusalOf);
  }

  socket.onAny((name: unknown, ...args: unknown[]) => {
    const acknowledge = args.at(-1);
    if (typeof acknowledge !== 'function') return;
    void answer(name, args.length > 1 ? args[0] : undefined).then((reply) => acknowledge(reply));
  });
  return () => last;
}
