// Makes a folder that runs with `node` alone, from the built server and site. It is `release`, unless another is named.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const NAME = 'skip-table-server';
/** Types, source maps, C++ sources and the like, which no running server reads. Licences stay. */
const UNUSED = /\.(map|[cm]?ts)$|(^|\/)(\.bin|\.pnpm[^/]*|\.modules\.yaml|@types|classic-level\/deps|bintrees\/test)$/;
const EXTRAS = ['LICENSE', 'CHANGELOG.md', 'docs/hosting.md', 'deploy/Caddyfile', 'deploy/skip-table.service'];

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function run(program, ...args) {
  const shell = process.platform === 'win32' && program === 'pnpm';
  return spawnSync(program, args, { cwd: ROOT, encoding: 'utf8', shell });
}

/** The server's version, and the commit where git can tell it. */
function versionOf(server) {
  const commit = run('git', 'rev-parse', '--short', 'HEAD').stdout?.trim() || process.env.COMMIT;
  return manifestIn(server).version + (commit ? `+${commit}` : '');
}

/** An earlier release gives way, but for the rooms that it has stored. Any other folder must be empty. */
function clear(folder) {
  mkdirSync(folder, { recursive: true });
  const old = readdirSync(folder).filter((name) => name !== '.data');
  const isRelease = existsSync(join(folder, 'package.json')) && manifestIn(folder).name === NAME;
  if (old.length > 0 && !isRelease) throw new Error(`${folder} is not empty, and is not an earlier release`);
  for (const name of ['dist', 'node_modules', 'site']) rmSync(join(folder, name), { recursive: true, force: true });
}

function release(folder, server) {
  const flat = '--config.node-linker=hoisted';
  const { status, stdout, stderr, error } = run('pnpm', '--filter=@skiptable/server', 'deploy', '--prod', flat, server);
  if (status !== 0) throw new Error(`pnpm deploy failed: ${error?.message ?? stdout + stderr}`);
  clear(folder);
  const start = 'node dist/main.js';
  const scripts = { start, backup: `${start} backup`, restore: `${start} restore` };
  const { engines, license } = manifestIn(ROOT);
  const manifest = {
    name: NAME,
    version: versionOf(server),
    private: true,
    license,
    type: 'module',
    main: 'dist/main.js',
  };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify({ ...manifest, engines, scripts }, null, 2)}\n`);
  const filter = (path) => !UNUSED.test(relative(server, path).replaceAll('\\', '/'));
  for (const name of ['dist', 'node_modules'])
    cpSync(join(server, name), join(folder, name), { recursive: true, filter });
  cpSync(join(ROOT, 'apps/web/dist'), join(folder, 'site'), { recursive: true });
  for (const file of EXTRAS) cpSync(join(ROOT, file), join(folder, file.split('/').at(-1)));
  console.log(`Skip Table ${manifest.version} is in ${folder}. Start it there with: ${start}`);
}

const scratch = mkdtempSync(join(tmpdir(), 'skip-table-release-'));
try {
  const named = process.argv[2];
  release(named ? resolve(process.env.INIT_CWD ?? '.', named) : join(ROOT, 'release'), join(scratch, 'server'));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
