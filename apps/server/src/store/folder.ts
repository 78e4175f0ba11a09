// Which folder holds the embedded store. Earlier releases named theirs `<port>` or `spare-<port>`.
import { existsSync, readdirSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { log, messageOf } from '../log.ts';
import type { Settings } from '../settings.ts';
import { openLevel } from './level.ts';

type FolderSettings = Pick<Settings, 'dataDir' | 'dataParent' | 'port'>;

export const holdsRooms = (folder: string) => existsSync(join(folder, 'CURRENT'));

const defaultFolder = (parent: string) => join(parent, 'rooms');

const oldFoldersIn = (parent: string) =>
  (existsSync(parent) ? readdirSync(parent) : [])
    .filter((name) => /^(spare-)?\d+$/.test(name))
    .map((name) => join(parent, name))
    .filter(holdsRooms);

/** The folder that holds this server's rooms now, or is to. It changes nothing, and throws where it would have to guess. */
export function findDataFolder({ dataDir, dataParent, port }: FolderSettings): string {
  if (dataDir) return dataDir;
  const [usual, own] = [defaultFolder(dataParent), join(dataParent, String(port))];
  if (holdsRooms(own) && holdsRooms(usual)) {
    throw new Error(`There are rooms in both ${own} and ${usual}. Set DATA_DIR to the one to use`);
  }
  if (holdsRooms(own)) return own;
  const others = holdsRooms(usual) ? [] : oldFoldersIn(dataParent);
  if (others.length === 0) return usual;
  throw new Error(
    `There are rooms of an earlier release in ${others.join(' and ')}. Set DATA_DIR to the folder to use, or to ${usual} to start with no rooms`,
  );
}

/** The folder to serve from. This port's old folder is first moved to the default place. */
export async function prepareDataFolder(settings: FolderSettings): Promise<string> {
  const [found, usual] = [findDataFolder(settings), defaultFolder(settings.dataParent)];
  if (settings.dataDir || found === usual) return found;
  // This throws if a server is running on it.
  await (await openLevel(found)).close();
  // A rename never replaces a folder that has anything in it.
  await rename(found, usual).catch((error: unknown) => {
    throw new Error(`${found} cannot be moved to ${usual} (${messageOf(error)}). Set DATA_DIR to ${found}`);
  });
  log('info', 'folder-moved', { from: found, to: usual });
  return usual;
}
