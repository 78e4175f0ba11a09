import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { zipSync } from 'fflate';
import { bundle } from './bundle.ts';
import { renderCovers } from './covers.ts';
import { breaches } from './limits.ts';
import { PORTALS } from './portals.ts';
import { readBranding } from './read-branding.ts';

const HELP = `Builds a zip for each game portal, and its cover images.

  pnpm portals [portal…] [options]

Portals: ${PORTALS.map(({ id }) => id).join(', ')} (default: all)
  --game ID        only skippity, or only skip-bo
  --branding FILE  titles, wild label and colours (default: apps/web/branding.neutral.json)
  --game-id ID     the id that GameDistribution gave the game
  --out FOLDER     default: dist/portals`;

const text = { type: 'string' } as const;
const inRepository = (path: string) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
/** A package manager runs a script in its own folder, and says here where it was called. */
const asTyped = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

export async function main(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { help: { type: 'boolean' }, game: text, branding: text, 'game-id': text, out: text },
  });
  if (values.help) return console.log(HELP);
  const stranger = positionals.find((name) => !PORTALS.some(({ id }) => id === name));
  if (stranger) throw new Error(`There is no portal "${stranger}". See --help.`);
  const portals = PORTALS.filter(({ id }) => positionals.length === 0 || positionals.includes(id));
  const branding = readBranding(
    values.branding ? asTyped(values.branding) : inRepository('apps/web/branding.neutral.json'),
    values.game,
  );
  const folder = values.out ? asTyped(values.out) : inRepository('dist/portals');
  mkdirSync(folder, { recursive: true });

  for (const portal of portals) {
    const path = join(folder, `${portal.id}.zip`);
    rmSync(path, { force: true });
    const files = await bundle(portal, branding, values['game-id'] ?? '');
    const broken = breaches(portal.limits, files);
    if (broken.length > 0) throw new Error(`${portal.id}.zip breaks its portal's limits: ${broken.join('; ')}`);
    const zip = zipSync(files, { level: 9 });
    writeFileSync(path, zip);
    console.log(`${path}: ${Object.keys(files).length} files, ${Math.round(zip.length / 1000)} kB`);
    if (portal.id === 'gamedistribution' && !values['game-id'])
      console.log('  It earns nothing until it is built with --game-id.');
  }
  await renderCovers(portals, branding, folder);
  console.log(`${join(folder, 'covers')}: ${portals.flatMap(({ covers }) => covers).length} images`);
}
