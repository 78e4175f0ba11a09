import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { ENTRIES } from './packages.ts';
import { tsc } from './run.ts';

const project = inject('project');
const imports = ENTRIES.filter(({ types }) => types).map(
  ({ specifier }, i) => `export * as m${i} from '${specifier}';`,
);
writeFileSync(join(project, 'entries.ts'), imports.join('\n'));
copyFileSync(new URL('../programs/types.ts', import.meta.url), join(project, 'types.ts'));

it.each([
  ['nodenext', 'nodenext'],
  ['bundler', 'preserve'],
])('under %s resolution every declaration checks, and mixing up the games is an error', async (resolution, module) => {
  const options = ['--noEmit', '--skipLibCheck', 'false', '--moduleResolution', resolution, '--module', module];
  expect(await tsc(project, ...options, 'entries.ts', 'types.ts')).toBe('');
});
