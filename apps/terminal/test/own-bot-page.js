import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const PAGE = readFileSync(new URL('../../../docs/your-own-bot.md', import.meta.url), 'utf8');

/** A new folder with each file that the page has its reader save. With `packages`, those are installed in it. */
export function pageFolder(packages) {
  const folder = mkdtempSync(join(tmpdir(), 'own-bot-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [, code, file] of PAGE.matchAll(/^```js\r?\n(\/\/ (\S+).*?)^```/gms))
    writeFileSync(join(folder, file), code);
  if (packages) symlinkSync(fileURLToPath(packages), join(folder, 'node_modules'), 'junction');
  return folder;
}
