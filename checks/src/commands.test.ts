import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, it } from 'vitest';
import { INSTALLABLE, ROOT } from './packages.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const { scripts, packageManager, engines } = JSON.parse(read('package.json'));
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
  ...INSTALLABLE.map(({ path }) => `${path}/README.md`),
];

it.each(PAGES)('each command in %s is a script that fetches pnpm itself', (page) => {
  const named = [...read(page).matchAll(/npm (?:run (?:-s )?([\w:-]+)|(start|test)\b)/g)].map(([, a, b]) => a ?? b);
  expect(named.filter((name) => !scripts[name]?.startsWith(`npx -y ${packageManager} run `))).toEqual([]);
  // Only a reader's own project may be one of pnpm's.
  expect(read(page).match(/(^|`|npx )pnpm(@[\d.]+)? (?!add )\S+/gm)).toBeNull();
});

it('every dependency runs on each Node that `engines` names', () => {
  const ranges = [...read('pnpm-lock.yaml').matchAll(/engines: \{node: '?([^',}]+)/g)].map(([, range]) => range);
  expect(ranges).not.toEqual([]);
  expect(ranges.filter((range) => !subset(engines.node, range))).toEqual([]);
});
