import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { contentType } from 'mime-types';
import Negotiator from 'negotiator';
import send from 'send';

const SUFFIXES: Readonly<Record<string, string>> = { br: '.br', gzip: '.gz' };

/** The compressions that the client takes, best first. */
export function encodingsFor(request: IncomingMessage): string[] {
  const taken = new Negotiator(request).encodings(Object.keys(SUFFIXES));
  return Object.keys(SUFFIXES).filter((encoding) => taken.includes(encoding));
}

/** Serves a file from a folder: the copy that the build compressed, if there is one that the client takes. */
export function serveFile(root: string, path: string, request: IncomingMessage, response: ServerResponse) {
  const usual = response.getHeaders();

  function refuse({ status = 500, headers = {} }: { status?: number; headers?: Record<string, string> }) {
    if (response.headersSent) return void response.destroy();
    for (const name of response.getHeaderNames()) response.removeHeader(name);
    response.writeHead(status, { ...usual, ...headers }).end();
  }

  /** A folder's page finds its files only if its address ends in a slash. */
  function redirect() {
    const query = request.url?.slice(path.length) ?? '';
    response.writeHead(301, { Location: `./${path.split('/').at(-1)}/${query}` }).end();
  }

  function attempt([encoding, ...others]: readonly string[]) {
    const missing = () => (encoding ? attempt(others) : refuse({ status: 404 }));
    send(request, path + (SUFFIXES[encoding ?? ''] ?? ''), { root, index: false })
      .on('headers', () => {
        response.setHeader('Content-Type', contentType(extname(path)) || 'application/octet-stream');
        response.setHeader(
          'Cache-Control',
          path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
        );
        if (encoding) response.setHeader('Content-Encoding', encoding);
      })
      .on('directory', () => (encoding ? attempt(others) : redirect()))
      .on('error', (error) => (error.status === 404 && !response.hasHeader('ETag') ? missing() : refuse(error)))
      .pipe(response);
  }

  // Whoever asks for a part means a part of the file itself.
  attempt(request.headers.range ? [] : encodingsFor(request));
}
