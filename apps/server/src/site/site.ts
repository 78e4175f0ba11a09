import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';
import type { Store } from './store/store.ts';

/** The page offers online play only when it has this, so a copy on a static host does not. */
const MARK = '<meta name="skip-table-online" content="1" />';

/** Serves the built site, and `/health`. */
export function serveSite(folder: string, store: Store): RequestListener {
  const index = join(folder, 'index.html');
  const compress = compression();
  // `dev` makes it look at the disk for each request, so that a new build is served without a restart.
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    },
  });

  return (request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/health') {
      const reply = (status: number) =>
        response
          .writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
          .end(JSON.stringify({ ok: status === 200 }));
      return void store.check().then(
        () => reply(200),
        () => reply(503),
      );
    }
    // A sandboxed frame has no origin, and may fetch the game's files only with this.
    response.setHeader('Access-Control-Allow-Origin', '*');
    compress(request, response, () => {
      if ((path !== '/' && path !== '/index.html') || !existsSync(index)) return files(request, response);
      response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' });
      response.end(readFileSync(index, 'utf8').replace('</head>', `${MARK}</head>`));
    });
  };
}
