// Real servers, as child processes on the loopback address, for the tests and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts a program, and waits for a line of its output. */
export async function launch(command, args, env, ready) {
  const child = spawn(command, args, { env: { PATH: process.env.PATH, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const lines = [];
  const ended = once(child, 'close');
  const line = await new Promise((resolve, reject) => {
    for (const output of [child.stdout, child.stderr]) {
      createInterface(output).on('line', (text) => lines.push(text) && ready.test(text) && resolve(text));
    }
    ended.then(() => reject(new Error(lines.join('\n'))), reject);
  });
  async function kill(signal = 'SIGKILL') {
    child.kill(signal);
    return (await ended)[0];
  }
  return { line, lines, pid: child.pid, kill };
}

/** A store of either kind, and the way to start servers on it. `close` ends them all. */
export async function openStore(kind) {
  const folder = mkdtempSync(join(tmpdir(), 'skip-table-'));
  const running = [];
  const env = { DATA_DIR: join(folder, 'rooms') };
  let startRedis;
  if (kind === 'redis') {
    const port = await freePort();
    const args = [
      '--port',
      port,
      '--bind',
      '127.0.0.1',
      '--dir',
      folder,
      '--appendonly',
      'yes',
      '--appendfsync',
      'always',
    ];
    startRedis = async () => {
      running.push(await launch('redis-server', args.map(String), {}, /Ready to accept/));
      return running.at(-1);
    };
    env.REDIS_URL = `redis://127.0.0.1:${port}`;
  }
  return {
    env,
    startRedis,
    redis: await startRedis?.(),
    async serve(settings = {}, main = MAIN) {
      const all = { HOST: '127.0.0.1', PORT: '0', REQUESTS_A_SECOND: '10000', ...env, ...settings };
      const server = await launch(process.execPath, [main], all, /"listening"/);
      running.push(server);
      const { url, metricsPort } = JSON.parse(server.line);
      const logged = (name) => server.lines.map((line) => JSON.parse(line)).filter(({ event }) => event === name);
      return { ...server, url, port: new URL(url).port, metricsPort, logged };
    },
    async close() {
      await Promise.all(running.map((one) => one.kill()));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
