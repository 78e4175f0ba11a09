import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

/** The demo page is a plain file, but the script of its tables imports packages, so it is bundled. */
export const demoScript = (): Plugin => ({
  name: 'demo-script',
  apply: 'build',
  buildStart() {
    const id = fileURLToPath(new URL('../demo/start.js', import.meta.url));
    this.emitFile({ type: 'chunk', id, fileName: 'demo/start.js' });
  },
});
