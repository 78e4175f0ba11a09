import { lchown, mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { readHead } from '../store/head.ts';
import { FolderLockedError, openLevel } from '../store/level.ts';
import { readBackup, tallyOf } from './file.ts';
import { holdsData } from './snapshot.ts';

const BATCH = 1000;

/** A room has as long to live as it had at the backup. */
function aged(text: string, ms: number) {
  const head = readHead(text);
  return typeof head === 'string' ? text : JSON.stringify({ ...head, touched: head.touched + ms });
}

async function unpack(file: string, folder: string) {
  const db = await openLevel(folder);
  const heads: string[] = [];
  let batch = db.batch();
  try {
    for await (const { key, value, at } of readBackup(file)) {
      const isHead = key.startsWith('head/');
      if (isHead) heads.push(key);
      batch.put(key, isHead ? aged(value, Date.now() - at) : value);
      if (batch.length < BATCH) continue;
      await batch.write({ sync: true });
      batch = db.batch();
    }
    await batch.write({ sync: true });
    return heads;
  } finally {
    await db.close();
  }
}

/** A store that is too damaged to open is what a restore is for, so only a lock stops it. */
async function checkStopped(folder: string) {
  try {
    await (await openLevel(folder)).close();
  } catch (error) {
    if (error instanceof FolderLockedError) throw new Error(`${error.message}. Stop it first`);
  }
}

/** The files are moved and not their folder, which may be a mount point. */
async function moveStore(from: string, to: string) {
  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const name of (await readdir(from)).filter(holdsData)) await rename(join(from, name), join(to, name));
}

/** What root has restored must still be the server's to write. */
async function giveToOwner(folder: string) {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = await stat(folder);
  for (const name of await readdir(folder)) await lchown(join(folder, name), uid, gid);
}

/** Replaces the embedded store with a backup, and keeps what it replaces. Returns what to tell the person. */
export async function restore(folder: string, file: string): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const fresh = await mkdtemp(join(folder, 'restoring-'));
  try {
    const heads = await unpack(file, fresh);
    const replaces = (await readdir(folder)).some(holdsData);
    const kept = join(folder, basename(fresh).replace('restoring', 'replaced'));
    if (replaces) {
      await checkStopped(folder);
      await moveStore(folder, kept);
    }
    await moveStore(fresh, folder);
    await giveToOwner(folder);
    return `${tallyOf(heads, 'restored')}, to ${folder}${replaces ? `. What was there is in ${kept}` : ''}`;
  } finally {
    await rm(fresh, { recursive: true, force: true });
  }
}
