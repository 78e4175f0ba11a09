// One connection's requests: each is checked for its size and its rate, and then waits for its turn.
import { RuleError } from '@skiptable/engine';
import { LIMITS, type Reply } from '@skiptable/online/protocol';
import { logError } from '../log.ts';
import { LIGHT } from '../scheduler.ts';
import type { Answer, Caller } from './caller.ts';
import { isLonger, loadMeter, rateLimiter } from './limits.ts';
import { handlersFor } from './requests.ts';

/** What a request adds to its connection's load, where a move adds 1. So those who only play go first. */
const OTHER_LOAD = 10;
/** No person moves again sooner than this. A move that does weighs as much as any other request. */
const PERSON_MS = 50;
/** A connection whose oldest request has waited this long may have only a few more in line behind it. */
const PATIENCE_MS = 200;
const FEW = 4;

const refusal = (code: string, message: string, params = {}): Reply => ({ ok: false, code, message, params });

const UNAVAILABLE = refusal('unavailable', 'The server cannot do that just now. Try again');
const TOO_LARGE = refusal('too-large', `A request is at most ${LIMITS.request} characters`, { most: LIMITS.request });

export function refusalOf(error: unknown): Reply {
  if (error instanceof RuleError) return refusal(error.code, error.message, error.params);
  logError('request-failed')(error);
  return UNAVAILABLE;
}

/** It holds a whole match, many moves, many rooms or many players. */
const isLong = ({ news, record, updates, glances, invitations, event, tables }: Answer) =>
  Boolean(news?.update?.record ?? record ?? updates ?? glances ?? invitations ?? event ?? tables);

/** Answers a connection's requests in their order. Returns the way to wait for those that it has taken on. */
export function serveRequests(caller: Caller): () => Promise<unknown> {
  const { socket, address, settings, scheduler } = caller;
  const handlers = new Map(Object.entries(handlersFor(caller)));
  const most = settings.requestsASecond;
  const [mayAsk, addLoad] = [rateLimiter(most), loadMeter()];
  let last: Promise<unknown> = Promise.resolve();
  let lastAsked = -Infinity;
  /** When each request that has had no answer came. */
  const waiting: number[] = [];

  const isBackedUp = () => waiting.length > FEW && performance.now() - (waiting[0] ?? 0) > PATIENCE_MS;

  /** Only a move is ever light, so new connections cannot crowd moves out with anything else. */
  const inTurn = <T>(isMove: boolean, work: () => T | Promise<T>) =>
    scheduler.inTurn(address, addLoad(0) + (isMove ? 0 : LIGHT), work);

  function reasonToRefuse(request: unknown): Reply | null {
    if (!mayAsk()) return refusal('too-fast', `At most ${most} requests a second`, { most });
    if (isBackedUp()) return UNAVAILABLE;
    return isLonger(request, LIMITS.request) ? TOO_LARGE : null;
  }

  async function serve(name: unknown, request: unknown, send: (reply: Reply) => void) {
    const handler = typeof name === 'string' && handlers.get(name);
    if (!handler) return send(refusal('bad-request', 'There is no such request', { field: 'name' }));
    const answer = await inTurn(name === 'move', () => handler(request));
    const reply = () => send({ ok: true, ...answer });
    if (!isLong(answer)) return reply();
    // Writing it out is most of the work, and with Redis that is no part of the request's own turn.
    if (name === 'move') addLoad(LIGHT);
    await inTurn(false, reply);
  }

  socket.onAny((name: unknown, ...args: unknown[]) => {
    const acknowledge = args.at(-1);
    if (typeof acknowledge !== 'function') return;
    const request = args.length > 1 ? args[0] : undefined;
    const now = performance.now();
    addLoad(name === 'move' && now - lastAsked > PERSON_MS ? 1 : OTHER_LOAD);
    lastAsked = now;
    const refused = reasonToRefuse(request);
    if (refused) return acknowledge(refused);
    waiting.push(now);
    last = last
      .then(() => serve(name, request, (reply) => acknowledge(reply)))
      .catch((error: unknown) => acknowledge(refusalOf(error)))
      .then(() => waiting.shift());
  });
  return () => last;
}
