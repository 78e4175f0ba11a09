import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import type {} from 'vitest';
import type { TestProject } from 'vitest/node';
import { install, tarball } from './install.ts';
import { INSTALLABLE, ROOT, TERMINAL } from './packages.ts';
import { run } from './run.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Holds the git repository, the tarballs and every project. */
    scratch: string;
    /** A project with every package installed. */
    project: string;
  }
}

const GENERATED = ['.data', '.git', '.turbo', 'dist', 'node_modules', 'release', 'reports', 'test-results'];

async function commitWorkingTree(repository: string) {
  const filter = (path: string) => !GENERATED.includes(basename(relative(ROOT, path)));
  cpSync(ROOT, repository, { recursive: true, filter });
  const settings = ['user.name=Checks', 'user.email=checks@example.com', 'commit.gpgsign=false'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...settings.flatMap((each) => ['-c', each]), 'commit', '--no-verify', '-m', 'Release');
  // Or else each install from git would compress every file again.
  await run(repository, 'git', 'repack', '-a', '-d');
}

/** Commits and packs a copy of the working tree. Packing builds, and other tasks are reading the checkout's `dist`. */
export default async function release({ provide }: TestProject) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'skiptable-')));
  const remove = () => rmSync(scratch, { recursive: true, force: true });
  const repository = join(scratch, 'repository');
  try {
    await commitWorkingTree(repository);
    await run(repository, 'pnpm', 'install', '--prefer-offline', '--filter', './packages/*', '--filter', TERMINAL.name);
    for (const each of INSTALLABLE) {
      await run(join(repository, each.path), 'pnpm', 'pack', '--out', tarball(scratch, each));
    }
    provide('scratch', scratch);
    provide('project', await install(scratch, 'a tarball with npm', INSTALLABLE));
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}
