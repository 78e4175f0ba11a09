// The two single files that a site ships. Each finds the game in the folder that it was loaded from.
export default [
  { input: 'dist/from-script.js', output: { file: 'dist/skip-table.js', format: 'iife', minify: true } },
  { input: 'dist/from-module.js', output: { file: 'dist/skip-table.mjs', format: 'esm', minify: true } },
];
