import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';

/** Bundles a program for the browser, minified. Gives the file, its code, and the modules that are in it. */
export async function bundle(project: string, source: string) {
  const folder = mkdtempSync(join(project, 'bundle-'));
  const [input, file] = [join(folder, 'in.js'), join(folder, 'out.js')];
  writeFileSync(input, source);
  const { output } = await build({
    input,
    cwd: project,
    platform: 'browser',
    output: { file, minify: true },
    // Left alone, an import that is not found would only be a warning.
    onLog: (level, log, handle) => handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
  });
  const [{ code, moduleIds }] = output;
  return { file, code, modules: moduleIds.map((id) => id.replaceAll('\\', '/')) };
}
