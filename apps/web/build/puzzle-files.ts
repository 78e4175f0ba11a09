import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FOLDER = new URL('../puzzles/', import.meta.url);

/**
 * Ships each game's puzzles as JSON, for other programs. The game imports them as scripts, since the documented
 * Content-Security-Policy allows no `fetch`.
 */
export const puzzleFiles = (): Plugin => ({
  name: 'puzzle-files',
  apply: 'build',
  generateBundle() {
    for (const name of readdirSync(FOLDER)) {
      this.emitFile({ type: 'asset', fileName: `puzzles/${name}`, source: readFileSync(new URL(name, FOLDER)) });
    }
  },
});
