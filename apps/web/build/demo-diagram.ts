import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

/** The demo page is a plain file, but the script of its diagram imports packages, so it is bundled. */
export const demoDiagram = (): Plugin => ({
  name: 'demo-diagram',
  apply: 'build',
  buildStart() {
    const id = fileURLToPath(new URL('../demo/diagram.js', import.meta.url));
    this.emitFile({ type: 'chunk', id, fileName: 'demo/diagram.js' });
  },
});
