import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FILES = { 'embed.js': '@skiptable/embed/script', 'embed.mjs': '@skiptable/embed/module' };

/** Ships `<skip-table>` with the site, so that its `src` can default to where the script came from. */
export const embedScripts = (): Plugin => ({
  name: 'embed-scripts',
  apply: 'build',
  async generateBundle() {
    for (const [fileName, id] of Object.entries(FILES)) {
      const found = await this.resolve(id);
      if (!found) throw new Error(`${id} is not built`);
      this.emitFile({ type: 'asset', fileName, source: readFileSync(found.id) });
    }
  },
});
