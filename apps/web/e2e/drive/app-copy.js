// A copy of the app's sources, to change and then to check or build.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const APP = fileURLToPath(new URL('../..', import.meta.url));
const SOURCES = ['src', 'build', 'demo', 'public', 'puzzles', 'service-worker'];
const FILES = ['index.html', 'branding.json', 'package.json', 'tsconfig.json', 'vite.config.ts'];
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

export function copyApp() {
  const root = mkdtempSync(join(tmpdir(), 'skip-table-'));
  const app = join(root, 'apps/web');
  for (const name of [...SOURCES, ...FILES]) cpSync(join(APP, name), join(app, name), { recursive: true });
  cpSync(join(APP, '../../tsconfig.base.json'), join(root, 'tsconfig.base.json'));
  for (const name of ['packages', 'scripts', 'apps/web/node_modules']) {
    symlinkSync(join(APP, '../..', name), join(root, name), 'junction');
  }
  const env = { ...process.env, QUICK_BROTLI: '1' };
  const run = (script, ...args) =>
    promisify(execFile)(process.execPath, [join(APP, 'node_modules', script), ...args], { cwd: app, env }).catch(
      (error) => {
        throw new Error(error.stdout + error.stderr);
      },
    );
  return {
    remove: (path) => rmSync(join(app, path), { recursive: true, force: true }),
    edit: (path, change) => writeFileSync(join(app, path), change(readFileSync(join(app, path), 'utf8'))),
    typecheck: () => run('typescript/bin/tsc', '--noEmit'),
    /** Gives the site's folder. */
    async build() {
      await run('vite/bin/vite.js', 'build');
      return join(app, 'dist');
    },
    discard: () => rmSync(root, { recursive: true }),
  };
}

/** Reads a site's files from a folder. */
export const filesIn = (folder) => (path) =>
  existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : undefined;

/** A static host, on which another site can be deployed. `read` gives a file's contents, if there is such a file. */
export async function hostSite(read) {
  const server = createServer(({ url }, response) => {
    const path = url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    const body = read(path);
    response
      .writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' })
      .end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}/`,
    deploy(next) {
      read = next;
    },
    close: () => server.close().closeAllConnections(),
  };
}
