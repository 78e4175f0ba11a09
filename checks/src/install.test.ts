import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { bundle } from './bundle.ts';
import { install, WAYS } from './install.ts';
import { INSTALLABLE, PACKAGES, TERMINAL } from './packages.ts';
import { node, run } from './run.ts';

const wholeGames = readFileSync(new URL('../programs/whole-games.js', import.meta.url), 'utf8');
const evaluate = (project, source) => node(project, '--input-type=module', '--eval', source);

/** The embed's command copies a whole site, with every file that its page names. */
async function expectSite(project) {
  const copy = (...args) => run(project, 'npm', 'exec', '--offline', '--', 'skip-table-site', ...args);
  await copy('public/games');
  const read = (file) => readFileSync(join(project, 'public/games', file), 'utf8');
  const named = [...read('index.html').matchAll(/"\.\/(assets\/[^"]+)"/g)].map(([, file]) => file);
  expect(named.length).toBeGreaterThan(1);
  for (const file of ['embed.js', 'sw.js', ...named]) expect(read(file)).not.toBe('');
  const [page, worker] = ['index.html', 'sw.js'].map(read);
  expect(page).not.toContain('skip-table-online');

  expect(await copy('public/games', '--server', 'https://play.example.org')).toContain('ALLOWED_ORIGINS');
  expect(read('index.html')).toContain('<meta name="skip-table-online" content="https://play.example.org/" />');
  // Only a new worker replaces a returning player's offline copy, and it must agree with its page.
  expect(read('sw.js')).not.toBe(worker);
  expect(read('sw.js')).toContain(/"skip-table-release" content="(\w+)"/.exec(read('index.html'))[1]);
  await expect(copy('public')).rejects.toThrow('is not empty');
}

/** The terminal's command runs a bot's file in a tournament, and knows what it was run as. */
async function expectCommand(project) {
  const command = (...args) => run(project, 'npm', 'exec', '--offline', '--', 'skip-table', ...args);
  writeFileSync(
    join(project, 'mine.js'),
    `import { skippityBot } from '@skiptable/bots/skippity';
    export default { game: 'skippity', think: (view) => skippityBot.think(view, { level: 'easy' }) };`,
  );
  const table = await command('tournament', 'skippity', '--size=8', '--games=1', '--seats=./mine.js,mouse');
  expect(table).toMatch(/^1 \.\/mine\.js .*%\n2 mouse /m);
  expect(await command('--help')).toContain('  npx skip-table play <game>');
}

describe.each(Object.keys(WAYS))('from %s', (way) => {
  it.concurrent.each(PACKAGES)('$name installs with only its peers, and loads in Node', async (subject) => {
    const wanted = PACKAGES.filter(({ name }) => name === subject.name || subject.peers.includes(name));
    const project = await install(inject('scratch'), way, wanted);
    const imports = subject.entries.map(({ specifier }) => `import '${specifier}';`).join('');
    expect(await evaluate(project, `${imports} console.log('loaded')`)).toBe('loaded\n');
    if (subject.folder === 'embed') await expectSite(project);
  });

  it('the packages play both games to the same end in Node and from a bundle, and the terminal runs', async () => {
    const project = await install(inject('scratch'), way, INSTALLABLE);
    const printed = await evaluate(project, wholeGames);
    expect(printed).toMatch(/^skippity won by [01,]+\nskip-bo won by [01,]+\n$/);
    expect(await node(project, (await bundle(project, wholeGames)).file)).toBe(printed);
    if (way !== 'a tarball with npm') await expectCommand(project);
  });
});

it('the terminal installs with only its peers', async () => {
  const wanted = [TERMINAL, ...PACKAGES.filter(({ name }) => TERMINAL.peers.includes(name))];
  await expectCommand(await install(inject('scratch'), 'a tarball with npm', wanted));
});
