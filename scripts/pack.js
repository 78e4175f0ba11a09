// Writes a tarball of each package to dist/packages. One at a time, since packing builds what they share.
import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

for (const cwd of [...readdirSync('packages').map((name) => `packages/${name}`), 'apps/terminal']) {
  execSync('pnpm pack --pack-destination ../../dist/packages', { cwd, stdio: 'pipe' });
}
for (const file of readdirSync('dist/packages')) console.log(`dist/packages/${file}`);
