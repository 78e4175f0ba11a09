#!/usr/bin/env node
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const USAGE = `Copies the built game into a folder that your site serves.

  npx skip-table-site public/games`;

function copySite([folder, ...more]) {
  if (folder === '--help') return console.log(USAGE);
  if (!folder || folder.startsWith('-') || more.length > 0) throw new Error(USAGE);
  const isOthers = existsSync(folder) && readdirSync(folder).length > 0 && !existsSync(join(folder, 'embed.js'));
  if (isOthers)
    throw new Error(`${folder} is not empty, and is not an earlier copy of the game. Name a folder of its own.`);
  // An earlier copy's scripts stay, for the pages that are still open.
  cpSync(fileURLToPath(new URL('../site', import.meta.url)), folder, { recursive: true });
  console.log(`The game is in ${folder}. Give <skip-table> that folder's address as its src.`);
}

try {
  copySite(process.argv.slice(2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
