import { fileURLToPath } from 'node:url';
import { constants } from 'node:zlib';
import { defineConfig } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { TARGET } from './build/browsers/oldest.ts';
import { compileEarly } from './build/compile-early.ts';
import { demoScript } from './build/demo-script.ts';
import { embedScripts } from './build/embed-scripts.ts';
import { faces } from './build/faces/faces.ts';
import { headStart } from './build/head-start.ts';
import { messages } from './build/messages.ts';
import { noOfflineCopy, offline } from './build/offline.ts';
import { puzzleFiles } from './build/puzzle-files.ts';
import { slimPhaser } from './build/slim-phaser.ts';
import { typefaces } from './build/typefaces.ts';

const packages = fileURLToPath(new URL('../../packages', import.meta.url));
const STARTS = /(main\.tsx|demo\/start\.js|\.html|\.css)$/;
/** Parts that no table uses, and so a link's game does not wait for. */
const FORMS = /\/(fold|name-input|player-select|own-face|face-picker|who-starts|result-dialog|route-screen)\.tsx$/;
/** Brotli at its best takes two thirds of a build, which a test that never serves those copies can spare. */
const brotli = process.env.QUICK_BROTLI
  ? defineAlgorithm('brotliCompress', { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } })
  : 'brotliCompress';
const port = Number(process.env.PORT || 5173);

export default defineConfig(({ command, mode }) => ({
  base: './',
  plugins: [
    slimPhaser(),
    faces(),
    messages(),
    typefaces(),
    headStart(),
    compileEarly(['base', 'app', 'play', 'stage']),
    offline(),
    noOfflineCopy(),
    embedScripts(),
    demoScript(),
    puzzleFiles(),
    // A Brotli and a gzip copy beside each text file, for the server to send as they are.
    compression({ include: /\.(html|m?js|css|svg|json|webmanifest)$/, algorithms: [brotli, 'gzip'] }),
  ],
  resolve: {
    // The dev server reads the packages' sources, so that it reloads when one changes.
    alias:
      command === 'serve' && mode !== 'test'
        ? [{ find: /^@skiptable\/([^/]+)(\/.+)?$/, replacement: `${packages}/$1/src$2` }]
        : [],
  },
  build: {
    target: TARGET,
    chunkSizeWarningLimit: 700,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // The libraries and the engine, which are ready to use by the time that the rest has come.
            { name: 'base', tags: ['$initial'], test: /\/(\.pnpm|packages\/engine)\//, priority: 3 },
            // All else that the first screen needs, but for the two scripts that start the game and the demo's tables.
            { name: 'app', tags: ['$initial'], test: (id) => !STARTS.test(id), priority: 2 },
            // The still pictures, with the art that they need: the home screen's covers come before the rest of the table.
            { name: 'pictures', test: /\/home\/paint-cover\.ts$/, priority: 1 },
            // What features share, with the table but for Phaser.
            { name: 'play', test: (id) => /\/src\/(play|app|ui)\//.test(id) && !FORMS.test(id) },
          ],
        },
      },
    },
  },
  // The search for dependencies does not read tsconfig.json for a file with `import.meta.glob`.
  optimizeDeps: { entries: ['index.html'], rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  server: { port },
  preview: { port },
  // The reasons for all but `include` are in the root's vitest.config.js.
  test: {
    include: ['{src,build}/**/*.test.ts'],
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    isolate: false,
    unstubGlobals: true,
    restoreMocks: true,
  },
}));
