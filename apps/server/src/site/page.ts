import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { encodingsFor } from './files.ts';

/** The page offers online play only when it has this, so a copy on a static host does not. */
const MARK = '<meta name="skip-table-online" content="1" />';

/** Serves the front page with its mark. It is compressed once for each build. */
export function pageIn(folder: string) {
  let page = '';
  let packed: Readonly<Record<string, Buffer>> = {};

  return async (request: IncomingMessage, response: ServerResponse) => {
    const text = await readFile(join(folder, 'index.html'), 'utf8').catch(() => null);
    if (text === null) return void response.writeHead(404).end();
    const marked = text.replace('</head>', `${MARK}</head>`);
    if (marked !== page) [page, packed] = [marked, { br: brotliCompressSync(marked), gzip: gzipSync(marked) }];
    const [encoding = ''] = encodingsFor(request);
    if (encoding) response.setHeader('Content-Encoding', encoding);
    response.setHeader('Content-Type', 'text/html; charset=utf-8').setHeader('Cache-Control', 'no-cache');
    response.end(packed[encoding] ?? page);
  };
}
