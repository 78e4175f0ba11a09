import { copyFile, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '../log.ts';

const MOST_TRIES = 20;

/** Whether a file in LevelDB's folder is part of the database. */
export const holdsData = (name: string) => /^(CURRENT|MANIFEST-\d+|\d+\.(ldb|sst|log))$/.test(name);

/** Changes whenever LevelDB adds or drops a table, or retires a log. */
async function versionOf(folder: string) {
  const manifest = (await readFile(join(folder, 'CURRENT'), 'utf8')).trim();
  return `${manifest} ${(await stat(join(folder, manifest))).size}`;
}

async function copyOnce(folder: string, copy: string) {
  await rm(copy, { recursive: true, force: true });
  await mkdir(copy);
  const before = await versionOf(folder);
  const files = (await readdir(folder)).filter(holdsData);
  for (const file of files) await copyFile(join(folder, file), join(copy, file));
  return before === (await versionOf(folder));
}

/**
 * Copies a LevelDB folder that a server may be writing to. Tables never change and logs only grow, so while the
 * manifest stays the same, a copy is what a power cut at some moment during it would have left.
 */
export async function snapshot(folder: string, copy: string) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      if (await copyOnce(folder, copy)) return;
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
  throw new Error(`The store changed under each of ${MOST_TRIES} copies. Try again at a quieter time`);
}
