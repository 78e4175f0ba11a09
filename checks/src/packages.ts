import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

interface Manifest {
  readonly name: string;
  readonly sideEffects: false | readonly string[];
  readonly exports: Readonly<Record<string, string | { readonly types: string; readonly default: string }>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

/** The top of the checkout. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const manifestOf = (path: string) => join(ROOT, path, 'package.json');

function describe(path: string) {
  const { name, sideEffects, exports, peerDependencies }: Manifest = JSON.parse(readFileSync(manifestOf(path), 'utf8'));
  const entries = Object.entries(exports)
    .filter(([entry]) => entry !== './package.json')
    .map(([entry, target]) => {
      const file = typeof target === 'string' ? target : target.default;
      const types = typeof target === 'string' ? null : target.types;
      return {
        specifier: name + entry.slice(1),
        types,
        hasEffects: sideEffects !== false && sideEffects.includes(file),
      };
    });
  return { path, folder: basename(path), name, entries, peers: Object.keys(peerDependencies ?? {}) };
}

/** Every package under `packages/`, so that a new one is checked without being listed. */
export const PACKAGES = readdirSync(join(ROOT, 'packages'))
  .map((folder) => `packages/${folder}`)
  .filter((path) => existsSync(manifestOf(path)))
  .map(describe);

/** The one app that installs like a package. It has a command, and nothing to import. */
export const TERMINAL = describe('apps/terminal');

export const INSTALLABLE = [...PACKAGES, TERMINAL];

/** What the checks know of a package. */
export type Package = ReturnType<typeof describe>;

/** Everything that a user can import. */
export const ENTRIES = PACKAGES.flatMap(({ entries }) => entries);
