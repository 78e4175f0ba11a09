import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { INSTALLABLE, PACKAGES, ROOT } from './packages.ts';
import { publicApi } from './public-api.ts';

describe.each(INSTALLABLE)('$name', (subject) => {
  const installed = join(inject('project'), 'node_modules', subject.name);
  const files = readdirSync(installed, { recursive: true });
  const read = (file) => readFileSync(join(installed, file), 'utf8');

  it('gives publint nothing to say', async () => {
    const { messages, pkg } = await publint({ pkgDir: installed, pack: false, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  it('ships its README and the licence, and no tests or build state', () => {
    expect(files).toContain('README.md');
    expect(read('LICENSE')).toBe(readFileSync(join(ROOT, 'LICENSE'), 'utf8'));
    expect(files.filter((file) => /\.test\.|tsbuildinfo/.test(file))).toEqual([]);
  });

  it('has a source map for each script, with the sources inside', () => {
    const scripts = files.filter((file) => /^dist.*\.m?js$/.test(file));
    expect(scripts).not.toEqual([]);
    for (const script of scripts) {
      const { sources, sourcesContent } = JSON.parse(read(`${script}.map`));
      expect(sourcesContent?.filter(Boolean) ?? [], script).toHaveLength(sources.length);
      const link = /sourceMappingURL=(.*)/.exec(read(script))?.[1];
      if (link) expect(link).toBe(`${basename(script)}.map`);
    }
  });
});

describe.each(PACKAGES)('the API of $name', (subject) => {
  let api;
  beforeAll(() => {
    api = publicApi(inject('project'), subject);
  });

  it('has TSDoc on every export', () => {
    expect(api.filter(({ doc }) => !doc).map(({ line }) => line)).toEqual([]);
  });

  it('exports what its exports.txt lists (after a change that is meant, run these tests with -u)', async () => {
    const untyped = subject.entries.filter(({ types }) => !types).map(({ specifier }) => specifier);
    const lines = [...api.map(({ line }) => line), ...untyped].sort();
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(join(ROOT, 'packages', subject.folder, 'exports.txt'));
  });
});
