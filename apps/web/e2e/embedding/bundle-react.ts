import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

/** Bundles a TSX module with React's development build, in which StrictMode mounts twice. The packages stay imports. */
export async function bundleReact(source: string, folder: string): Promise<string> {
  const entry = join(folder, 'page.tsx');
  mkdirSync(folder, { recursive: true });
  writeFileSync(entry, `/** @jsxImportSource react */\n${source}`);
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      write: false,
      minify: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { external: /^@skiptable/ },
    },
  });
  return [result].flat().flatMap((part) => ('output' in part ? part.output[0].code : []))[0] ?? '';
}
