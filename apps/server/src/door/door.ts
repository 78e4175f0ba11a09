import { RuleError } from '@skiptable/engine';
import { LIMITS, type Reply, VERSION } from '@skiptable/online/protocol';
import type { Client } from '../audience.ts';
import { log, logFault } from '../log.ts';
import { limitBacklog } from './backlog.ts';
import type { House } from './caller.ts';
import { addressOf, allowance, isLonger, originAllowed } from './limits.ts';
import { handlersFor } from './requests.ts';

function refusalOf(error: unknown): Reply {
  if (error instanceof RuleError) return { ok: false, code: error.code, message: error.message, params: error.params };
  logFault('request-failed')(error);
  return { ok: false, code: 'unavailable', message: 'The server cannot do that just now. Try again', params: {} };
}

function serve(house: House, socket: Client, address: string) {
  const handlers = new Map(Object.entries(handlersFor({ ...house, socket, address })));
  const most = house.settings.requestsASecond;
  const mayAsk = allowance(most);

  async function answer(name: unknown, request: unknown): Promise<Reply> {
    if (!mayAsk()) throw new RuleError('too-fast', `At most ${most} requests a second`, { most });
    if (isLonger(request, LIMITS.request)) {
      throw new RuleError('too-large', `A request is at most ${LIMITS.request} characters`, { most: LIMITS.request });
    }
    const handler = handlers.get(String(name));
    if (!handler) throw new RuleError('bad-request', 'There is no such request', { field: 'name' });
    return { ok: true, ...(await handler(request)) };
  }

  socket.onAny((name: unknown, ...args: unknown[]) => {
    const acknowledge = args.at(-1);
    if (typeof acknowledge !== 'function') return;
    void answer(name, args.length > 1 ? args[0] : undefined)
      .catch(refusalOf)
      .then((reply) => acknowledge(reply));
  });
}

/** Lets connections in or refuses them, and answers the requests of those that are in. */
export function openDoor(house: House) {
  const { io, presence, settings } = house;
  const connected = new Map<string, number>();

  function objection({ request, handshake }: Client): RuleError | null {
    const most = settings.connections;
    if (!originAllowed(request, settings)) return new RuleError('bad-origin', 'This origin is not in ALLOWED_ORIGINS');
    if (handshake.auth.version !== VERSION)
      return new RuleError('bad-version', `This server speaks version ${VERSION}`);
    const crowded = (connected.get(addressOf(request, settings.proxies)) ?? 0) >= most;
    return crowded
      ? new RuleError('too-many-connections', `At most ${most} connections from one address`, { most })
      : null;
  }

  io.engine.on('connection', limitBacklog);

  io.use((socket, next) => {
    const error = objection(socket);
    // The handshake is passed to other servers, and this part of it is whatever the client sent.
    socket.handshake.auth = {};
    if (!error) return next();
    log('warn', 'connection-refused', { code: error.code });
    next(Object.assign(new Error(error.message), { data: refusalOf(error) }));
  });

  io.on('connection', (socket) => {
    const address = addressOf(socket.request, settings.proxies);
    connected.set(address, (connected.get(address) ?? 0) + 1);
    serve(house, socket, address);
    socket.on('disconnect', (reason) => {
      const left = (connected.get(address) ?? 1) - 1;
      if (left > 0) connected.set(address, left);
      else connected.delete(address);
      if (socket.data.room && reason !== 'server shutting down') presence.changed(socket.data.room);
    });
  });
}
