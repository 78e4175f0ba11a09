import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { examplesOf } from './examples.ts';
import { PACKAGES, ROOT } from './packages.ts';
import { node, tsc } from './run.ts';

const PAGES = [...PACKAGES.map(({ folder }) => `packages/${folder}/README.md`), 'docs/third-game.md'];

it.each(PAGES)('the examples of %s compile, run, and print what they say', async (page) => {
  const examples = examplesOf(readFileSync(join(ROOT, page), 'utf8'));
  expect(examples).not.toEqual([]);
  const folder = mkdtempSync(join(inject('project'), 'examples-'));
  for (const { file, code } of examples) writeFileSync(join(folder, file), code);
  const options = ['--module', 'nodenext', '--skipLibCheck', '--allowJs', '--checkJs', '--outDir', 'out'];
  // Only React's types are needed, since its example runs in a browser.
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(join(ROOT, 'checks/node_modules/@types'), join(folder, 'node_modules/@types'), 'junction');
  await tsc(folder, ...options, '--jsx', 'react-jsx', ...examples.map(({ file }) => file));
  for (const { file, prints } of examples.filter(({ inPage }) => !inPage)) {
    const printed = await node(folder, join('out', file.replace(/ts$/, 'js')));
    expect(printed.split('\n'), file).toEqual(expect.arrayContaining(prints));
  }
});
