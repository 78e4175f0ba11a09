import { once } from 'node:events';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { addressOf } from '../gateway/limits.ts';
import { logError } from '../log.ts';
import { type AwaitTurn, BACKGROUND } from '../scheduler.ts';
import type { Settings } from '../settings.ts';
import type { Health } from '../store/health.ts';
import { serveFile } from './files.ts';
import { servePage } from './page.ts';

/** How many requests may wait behind one on the same connection. A browser sends none. */
const MOST_IN_A_ROW = 32;

/** Serves the built site, and `/health`. */
export function serveSite(settings: Settings, health: Health, awaitTurn: AwaitTurn): RequestListener {
  const { site, version } = settings;
  const waiting = new WeakMap<object, number>();

  /** Requests that are sent in a row wait with no file open, since their turn may never come. */
  async function awaitSocket({ socket }: IncomingMessage, response: ServerResponse) {
    const ahead = waiting.get(socket) ?? 0;
    if (ahead >= MOST_IN_A_ROW) socket.destroy();
    waiting.set(socket, ahead + 1);
    await once(response, 'socket');
    waiting.set(socket, (waiting.get(socket) ?? 1) - 1);
  }

  function serveHealth(response: ServerResponse) {
    const ok = health.isUp();
    response.writeHead(ok ? 200 : 503, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify({ ok, version }));
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    if (!response.socket) await awaitSocket(request, response);
    const [path = ''] = (request.url ?? '').split('?');
    if (path === '/health') return serveHealth(response);
    await awaitTurn(`site ${addressOf(request, settings.proxies)}`, BACKGROUND);
    // No file is opened for somebody who has hung up meanwhile.
    if (request.socket.destroyed) return;
    // A sandboxed frame has no origin, and may fetch the game's files only with this.
    response.setHeader('Access-Control-Allow-Origin', '*').setHeader('Vary', 'Accept-Encoding');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    if (path === '/' || path === '/index.html') return servePage(settings, request, response);
    serveFile(site, path.endsWith('/') ? `${path}index.html` : path, request, response);
  }

  return (request, response) => {
    serve(request, response).catch((error: unknown) => {
      logError('request-failed')(error);
      response.destroy();
    });
  };
}
