import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type BatchOperation, ClassicLevel } from 'classic-level';
import { codeOf, messageOf } from '../log.ts';

export type Write = BatchOperation<ClassicLevel, string, string>;

/** Another process has the folder open. */
export class FolderLockedError extends Error {}

/** Fails if the folder has no room for one more block, or may not be written to. */
async function probe(folder: string) {
  const file = join(folder, `probe-${process.pid}`);
  try {
    await writeFile(file, new Uint8Array(4096));
  } finally {
    await rm(file, { force: true });
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  EROFS: 'is read-only',
  EACCES: 'is read-only for this user',
  EPERM: 'is read-only for this user',
  ENOSPC: 'is on a disk that is full',
  EDQUOT: 'is on a disk that is full',
  LEVEL_CORRUPTION: 'has a damaged file. Restore a backup',
  EEXIST: 'is a file',
  ENOTDIR: 'is inside a file',
};

/** Says what is wrong with a data folder. `otherwise` is for a cause that has no words of its own. */
export const folderError = (folder: string, cause: unknown, otherwise: string) =>
  new Error(`The data folder ${folder} ${CAUSES[codeOf(cause)] ?? otherwise} (${messageOf(cause)})`);

/** Opens LevelDB, or says truly why it cannot. */
export async function openLevel(folder: string): Promise<ClassicLevel> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await probe(folder);
    const db = new ClassicLevel(folder);
    await db.open();
    return db;
  } catch (error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    if (codeOf(cause) === 'LEVEL_LOCKED')
      throw new FolderLockedError(`The data folder ${folder} is in use by another server`);
    throw folderError(folder, cause, 'cannot be opened');
  }
}

/**
 * The one way to write to the database. After a failed write LevelDB acknowledges later ones, and then drops them when
 * it is next opened. So this refuses them all until `check` has opened it again, and `onReopened` has run.
 */
export function safeWrites(db: ClassicLevel, onReopened: () => Promise<void>) {
  let waiting: Write[] = [];
  let next: Promise<void> | null = null;
  let last: Promise<unknown> = Promise.resolve();
  let failure: unknown = null;

  function inTurn(work: () => Promise<void>) {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  }

  async function write(batch: Write[], sync: boolean) {
    if (failure) throw failure;
    try {
      await db.batch(batch, { sync });
    } catch (error) {
      failure = error;
      throw error;
    }
  }

  async function reopen() {
    await db.close();
    await db.open();
    await onReopened();
    failure = null;
  }

  return {
    /** Writes that arrive while the disk is busy go out together, under one sync. */
    commit(writes: readonly Write[]) {
      for (const one of writes) waiting.push(one);
      next ??= inTurn(() => {
        const batch = waiting;
        [waiting, next] = [[], null];
        return write(batch, true);
      });
      return next;
    },
    async check() {
      // First, so that the database stays open for reading while the disk is still full.
      await probe(db.location);
      await inTurn(async () => {
        if (failure) await reopen();
        await write([{ type: 'del', key: 'probe' }], false);
      });
    },
    close: () => inTurn(() => db.close()),
  };
}
