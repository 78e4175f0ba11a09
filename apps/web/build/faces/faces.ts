import type { Plugin } from 'vite';
import { ANIMALS } from './animals.ts';
import { portrait } from './portrait.ts';

const [NAME, ID] = ['#portraits', '\0portraits'];

/**
 * Draws the faces, and gives their addresses as the module `#portraits`. They are files, since the documented
 * Content-Security-Policy allows no `data:` address, and so each is fetched only when it is shown.
 */
export const faces = (): Plugin => ({
  name: 'faces',
  enforce: 'pre',
  resolveId: (id) => (id === NAME ? ID : null),
  load(id) {
    if (id !== ID) return null;
    const addressOf = (name: string, source: string) =>
      this.environment.mode === 'build'
        ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `${name}.svg`, source })}`
        : JSON.stringify(`data:image/svg+xml,${encodeURIComponent(source)}`);
    const entries = Object.entries(ANIMALS).map(([name, animal]) => `${name}: ${addressOf(name, portrait(animal))}`);
    return `export default { ${entries.join()} }`;
  },
});
