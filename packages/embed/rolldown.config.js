import engine from '@skiptable/engine/package.json' with { type: 'json' };

// The element takes each game's options as attributes, and yet installs without the engine.
const entries = Object.keys(engine.exports).filter((path) => !path.endsWith('.json'));
const modules = await Promise.all(entries.map((path) => import(engine.name + path.slice(1))));
const names = modules.flatMap(Object.values).flatMap((game) => Object.keys(game.ownOptions ?? {}));
const transform = { define: { OWN_OPTIONS: JSON.stringify([...new Set(names)]) } };

// The two single files that a site ships. Each finds the game in the folder that it was loaded from.
// Sites rename them, so neither names its source map.
const output = { minify: true, sourcemap: 'hidden' };

export default [
  { input: 'src/index.ts', transform, output: { file: 'dist/main.js', format: 'esm', sourcemap: true } },
  { input: 'src/from-script.ts', transform, output: { file: 'dist/skip-table.js', format: 'iife', ...output } },
  { input: 'src/from-module.ts', transform, output: { file: 'dist/skip-table.mjs', format: 'esm', ...output } },
];
