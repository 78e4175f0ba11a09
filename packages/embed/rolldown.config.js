// The two single files that a site ships. Each finds the game in the folder that it was loaded from.
// Sites rename them, so neither names its source map.
const output = { minify: true, sourcemap: 'hidden' };

export default [
  { input: 'dist/from-script.js', output: { file: 'dist/skip-table.js', format: 'iife', ...output } },
  { input: 'dist/from-module.js', output: { file: 'dist/skip-table.mjs', format: 'esm', ...output } },
];
