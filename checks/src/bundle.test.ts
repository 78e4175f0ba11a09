import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { describe, expect, inject, it } from 'vitest';
import { bundle } from './bundle.ts';
import { ENTRIES } from './packages.ts';
import { node } from './run.ts';

const project = inject('project');

describe.each([
  ['skippity', 'skip-bo', 6000],
  ['skip-bo', 'skippity', 6750],
])('a bundle of %s', (game, other, most) => {
  it.each(['engine', 'bots', 'table'])(`from %s holds nothing of ${other}`, async (from) => {
    const { modules } = await bundle(project, `export * from '@skiptable/${from}/${game}';`);
    expect(modules.filter((path) => path.includes(`/${from}/dist/${game}/`))).not.toEqual([]);
    expect(modules.filter((path) => path.includes(`/dist/${other}/`))).toEqual([]);
  });

  it(`has its engine in under ${most} bytes gzipped`, async () => {
    const { code } = await bundle(project, `export * from '@skiptable/engine/${game}';`);
    expect(gzipSync(code).length).toBeLessThan(most);
  });
});

it('a bundle of the puzzles’ solver holds no bot', async () => {
  const { modules } = await bundle(project, `export * from '@skiptable/bots/puzzles';`);
  expect(modules.filter((path) => /\/bots\/dist\/skip(pity|-bo)\//.test(path))).toEqual([]);
});

it('the embed takes each option of each game as an attribute', async () => {
  const program = `import { skipBo } from '@skiptable/engine/skip-bo';
    Object.assign(globalThis, { HTMLElement: class {}, CSSStyleSheet: class { replaceSync() {} } });
    const takes = ({ observedAttributes }) => Object.keys(skipBo.ownOptions).filter((name) => observedAttributes.includes(name));
    globalThis.customElements = { get() {}, define: (_, element) => console.log(takes(element).join()) };
    await import('@skiptable/embed');`;
  expect(await node(project, '--input-type=module', '--eval', program)).toBe(
    'stock,rules,opening,completed,discard,stocks,partners\n',
  );
});

it('the protocol, which installs without the engine, takes a seat of each of its levels and no other', async () => {
  const program = `import { LEVELS } from '@skiptable/engine';
    import { REQUESTS } from '@skiptable/online/protocol';
    console.log(REQUESTS.open.entries.seats.item.options.join() === ['human', ...LEVELS].join());`;
  expect(await node(project, '--input-type=module', '--eval', program)).toBe('true\n');
});

it.each(['skip-table.js', 'skip-table.mjs'])('the embed script %s is under 5 kB gzipped', (file) => {
  expect(gzipSync(readFileSync(join(project, 'node_modules/@skiptable/embed/dist', file))).length).toBeLessThan(5000);
});

describe('side effects', () => {
  copyFileSync(new URL('../programs/effects.js', import.meta.url), join(project, 'effects.js'));
  const effectsOf = (specifier) => node(project, 'effects.js', specifier);

  it.each(ENTRIES)('$specifier has them only if it says so, and a bundler keeps them', async (entry) => {
    const effects = await effectsOf(entry.specifier);
    expect(effects !== '', effects).toBe(entry.hasEffects);
    const { file, code } = await bundle(project, `import '${entry.specifier}';`);
    expect(entry.hasEffects ? await effectsOf(pathToFileURL(file).href) : code.trim()).toBe(effects);
  });
});
