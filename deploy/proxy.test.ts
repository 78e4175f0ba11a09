import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { parse } from 'yaml';
import { wire } from '../apps/server/test/players.js';
import { freePort, launch, openStore } from '../apps/server/test/processes.js';
import { lacks } from '../scripts/programs.js';
import { findCaddy } from './caddy.js';

const caddy = findCaddy();
const { services } = parse(readFileSync('../compose.yaml', 'utf8'));

/** Runs the real Caddyfile on loopback, with a certificate of Caddy's own that nothing else is told to trust. */
async function proxyTo(upstream) {
  const [home, port] = [mkdtempSync(join(tmpdir(), 'caddy-')), await freePort()];
  const local = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'auto_https disable_redirects',
    'default_bind 127.0.0.1',
  ];
  writeFileSync(join(home, 'Caddyfile'), `{\n${local.join('\n')}\n}\nimport ${resolve('Caddyfile')}\n`);
  const env = { HOME: home, XDG_DATA_HOME: home, DOMAIN: `127.0.0.1:${port}`, UPSTREAM: `127.0.0.1:${upstream}` };
  const proxy = await launch(caddy, ['run', '--config', join(home, 'Caddyfile')], env, /certificate obtained/);
  onTestFinished(() => proxy.kill().then(() => rmSync(home, { recursive: true })));
  return { url: `https://127.0.0.1:${port}`, ca: readFileSync(join(home, 'caddy/pki/authorities/local/root.crt')) };
}

// Only Linux has more loopback addresses than one.
it.skipIf(lacks('caddy') || lacks('linux'))(
  'plays through Caddy over HTTPS, where each visitor has limits of their own that no header can escape',
  async () => {
    const store = await openStore('disk');
    onTestFinished(() => store.close());
    const { TRUSTED_PROXIES } = services.game.environment;
    const { url, ca } = await proxyTo((await store.serve({ TRUSTED_PROXIES, CONNECTIONS_PER_ADDRESS: '1' })).port);
    const from = (localAddress, headers) => wire(url, { ca, localAddress, extraHeaders: { origin: url, ...headers } });

    const ada = await vi.waitFor(() => from('127.0.0.2'), 20_000);
    const ben = await from('127.0.0.3');
    const forged = from('127.0.0.2', { 'x-forwarded-for': '192.0.2.9' });
    await expect(forged).rejects.toMatchObject({ code: 'too-many-connections' });
    await expect(from('127.0.0.4', { origin: 'https://stranger.test' })).rejects.toMatchObject({ code: 'bad-origin' });

    const { news } = await ada.ask('open', { token: 'a'.repeat(32), game: 'skippity', seats: ['human', 'human'] });
    await ben.ask('join', { room: news.room.id, token: 'b'.repeat(32) });
    await ada.ask('start', {});
    expect(await ada.ask('move', { number: 0, move: 'e3-e5' })).toEqual({ ok: true });
    expect((await ben.ask('sync', { seq: 0 })).news.update.last.moves).toEqual(['e3-e5']);
  },
  60_000,
);

it('trusts a proxy only where nobody else can reach the game, and points it at the port of the game', () => {
  const { game, caddy: proxy } = services;
  expect([game.ports, proxy.environment.UPSTREAM]).toEqual([undefined, `game:${game.environment.PORT}`]);
  expect(existsSync(join('..', proxy.volumes[0].split(':')[0]))).toBe(true);
  const [, host, port] = /HOST=(\S+) PORT=(\d+) TRUSTED_PROXIES=1/.exec(readFileSync('skip-table.service', 'utf8'));
  expect(host).toBe('127.0.0.1');
  expect(readFileSync('Caddyfile', 'utf8')).toContain(`UPSTREAM:${host}:${port}`);
});
