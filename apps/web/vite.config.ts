import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { embedScripts } from './build/embed-scripts.ts';
import { offline } from './build/offline.ts';
import { slimPhaser } from './build/slim-phaser.ts';

const packages = fileURLToPath(new URL('../../packages', import.meta.url));
const port = Number(process.env.PORT || 5173);

export default defineConfig(({ command, mode }) => ({
  base: './',
  plugins: [slimPhaser(), offline(), embedScripts()],
  resolve: {
    // The dev server reads the packages' sources, so that it reloads when one changes.
    alias:
      command === 'serve' && mode !== 'test'
        ? [{ find: /^@skiptable\/([^/]+)(\/.+)?$/, replacement: `${packages}/$1/src$2` }]
        : [],
  },
  build: { chunkSizeWarningLimit: 700, assetsInlineLimit: 0 },
  server: { port },
  preview: { port },
  test: { include: ['{src,build}/**/*.test.ts'] },
}));
