import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Package } from './packages.ts';
import { run } from './run.ts';

/** Where a package's tarball is, in the scratch folder. */
export const tarball = (scratch: string, { folder }: Package) => join(scratch, `${folder}.tgz`);

const tarballs = (scratch: string, packages: readonly Package[]) => packages.map((each) => tarball(scratch, each));

/** The command for each way to install packages. */
export const WAYS = {
  'a tarball with npm': (scratch, packages) => ['npm', 'install', '--no-audit', ...tarballs(scratch, packages)],
  'a tarball with pnpm': (scratch, packages) => ['pnpm', 'add', ...tarballs(scratch, packages)],
  'git with pnpm'(scratch, packages) {
    const url = `git+${pathToFileURL(join(scratch, 'repository'))}`;
    const wanted = packages.flatMap(({ name, path }) => [`--allow-build=${name}@${url}`, `${url}#path:/${path}`]);
    return ['pnpm', 'add', ...wanted];
  },
} satisfies Record<string, (scratch: string, packages: readonly Package[]) => [string, ...string[]]>;

/** Makes a new project that holds just these packages, and gives its folder. */
export async function install(scratch: string, way: keyof typeof WAYS, packages: readonly Package[]) {
  const project = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  const [program, ...args] = WAYS[way](scratch, packages);
  await run(project, program, ...args, '--prefer-offline');
  return project;
}
