import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Settings } from '../settings.ts';
import { encodingsFor } from './files.ts';
import { previewOf } from './preview.ts';

/** The page offers online play only when it has this, so a copy on a static host does not. */
const MARK = '<meta name="skip-table-online" content="1" />';

const PACKERS: Readonly<Record<string, (text: string) => Buffer>> = {
  br: (text) => brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: gzipSync,
};

/** Serves the front page, with its mark and the preview of a link to it. */
export async function servePage(settings: Settings, request: IncomingMessage, response: ServerResponse) {
  const text = await readFile(join(settings.site, 'index.html'), 'utf8').catch(() => null);
  if (text === null) return void response.writeHead(404).end();
  const page = text.replace('</head>', () => `${MARK}${previewOf(text, request, settings)}</head>`);
  const [encoding = ''] = encodingsFor(request);
  if (encoding) response.setHeader('Content-Encoding', encoding);
  response.setHeader('Content-Type', 'text/html; charset=utf-8').setHeader('Cache-Control', 'no-cache');
  response.end(PACKERS[encoding]?.(page) ?? page);
}
