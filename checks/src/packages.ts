import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

interface Manifest {
  readonly name: string;
  readonly sideEffects: false | readonly string[];
  readonly exports: Readonly<Record<string, string | { readonly types: string; readonly default: string }>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

/** The top of the checkout. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const manifestOf = (folder: string) => join(ROOT, 'packages', folder, 'package.json');

function describe(folder: string) {
  const { name, sideEffects, exports, peerDependencies }: Manifest = JSON.parse(
    readFileSync(manifestOf(folder), 'utf8'),
  );
  const entries = Object.entries(exports)
    .filter(([path]) => path !== './package.json')
    .map(([path, target]) => {
      const file = typeof target === 'string' ? target : target.default;
      const types = typeof target === 'string' ? null : target.types;
      return {
        specifier: name + path.slice(1),
        types,
        hasEffects: sideEffects !== false && sideEffects.includes(file),
      };
    });
  return { folder, name, entries, peers: Object.keys(peerDependencies ?? {}) };
}

/** Every package under `packages/`, so that a new one is checked without being listed. */
export const PACKAGES = readdirSync(join(ROOT, 'packages'))
  .filter((folder) => existsSync(manifestOf(folder)))
  .map(describe);

/** What the checks know of a package. */
export type Package = ReturnType<typeof describe>;

/** Everything that a user can import. */
export const ENTRIES = PACKAGES.flatMap(({ entries }) => entries);
