import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { holdsRooms } from '../store/folder.ts';
import { HEAD_KEYS } from '../store/head.ts';
import { openLevel } from '../store/level.ts';
import { tallyOf, writeBackup } from './file.ts';
import { snapshot } from './snapshot.ts';

/** Writes the embedded store to one file, whether or not a server is running on it. Returns what to tell the person. */
export async function backup(folder: string, file: string): Promise<string> {
  if (!holdsRooms(folder)) throw new Error(`There is no store in ${folder}. Set DATA_DIR as the server has it`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}`);
  // Beside the file, so that it takes the place of an older backup only when it is whole.
  const scratch = await mkdtemp(`${file}.making-`);
  try {
    const [copy, made] = [join(scratch, 'copy'), join(scratch, 'backup')];
    await snapshot(folder, copy);
    const db = await openLevel(copy);
    const heads = await db.keys(HEAD_KEYS).all();
    await writeBackup(made, db.iterator()).finally(() => db.close());
    await rename(made, file);
    return `${tallyOf(heads, 'backed up')}, from ${folder} to ${file}`;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
