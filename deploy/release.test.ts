import { execFile } from 'node:child_process';
import { cpSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { replay } from '@skiptable/engine';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { GAMES, pair, playSeat, until, wire } from '../apps/server/test/players.js';
import { freePort, openStore } from '../apps/server/test/processes.js';

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

const node = (args, options) => promisify(execFile)(process.execPath, args, options);
const scratch = mkdtempSync(join(tmpdir(), 'released-'));
const folder = join(scratch, 'release');

beforeAll(async () => {
  mkdirSync(join(folder, '.data'), { recursive: true });
  writeFileSync(join(folder, '.data/kept'), 'rooms');
  await node(['release.js', folder]);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** The release's server, with no setting but a free port. */
async function serve(settings = {}) {
  const store = await openStore('disk');
  onTestFinished(() => store.close());
  return store.serve({ DATA_DIR: '', ...settings }, join(folder, 'dist/main.js'));
}

it('is under 30 MB, links to nothing outside itself, and leaves the rooms of the release before', () => {
  const files = readdirSync(folder, { recursive: true }).map((file) => lstatSync(join(folder, file)));
  expect(files.reduce((sum, { size }) => sum + Math.max(size, 4096), 0)).toBeLessThan(30_000_000);
  expect(files.filter((file) => file.isSymbolicLink())).toEqual([]);
  expect(readFileSync(join(folder, '.data/kept'), 'utf8')).toBe('rooms');
});

it('does not write into a folder that holds something else', async () => {
  cpSync('Caddyfile', join(scratch, 'other/Caddyfile'));
  await expect(node(['release.js', join(scratch, 'other')])).rejects.toThrow(/is not empty/);
});

it('serves the site compressed, and plays a game with bots that is still there on another port', async () => {
  const server = await serve({ METRICS_PORT: '0' });
  const page = await (await fetch(server.url)).text();
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], server.url), {
    headers: { 'accept-encoding': 'br' },
  });
  expect([script.status, script.headers.get('content-encoding')]).toEqual([200, 'br']);
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  expect(await (await fetch(`${server.url}health`)).json()).toEqual({ ok: true, version });

  const table = { game: 'skip-bo', seats: ['human', 'human', 'easy', 'expert'], options: { stock: 10 } };
  const players = await pair(server.url, table);
  const [{ record, standing }] = await Promise.all(players.map((room) => playSeat(room)));
  expect(replay(GAMES['skip-bo'], record).standing).toEqual(standing);
  expect((await node([join(folder, 'dist/main.js'), 'backup', join(scratch, 'rooms.gz')])).stdout).toMatch(
    /backed up: 1,/,
  );
  await server.kill();
  await until(players[0], ({ online }) => !online);

  const { ask } = await wire((await serve({ PORT: await freePort() })).url);
  const { news } = await ask('join', { room: players[0].state.info.id, token: players[0].token });
  expect(news.update.record).toEqual(record);
});

it('has a Dockerfile whose health check passes on the release, and fails when it has stopped', async () => {
  const [, ...check] = JSON.parse(/HEALTHCHECK[^[]*(\[.*\])/.exec(readFileSync('../Dockerfile', 'utf8'))[1]);
  const server = await serve();
  const env = { PORT: server.port };
  await expect(node(check, { env })).resolves.toBeDefined();
  await server.kill();
  await expect(node(check, { env })).rejects.toMatchObject({ code: 1 });
});
