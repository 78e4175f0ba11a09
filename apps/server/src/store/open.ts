import type { Settings } from '../settings.ts';
import { diskStore } from './disk.ts';
import { prepareDataFolder } from './folder.ts';
import { FolderLockedError } from './level.ts';

/** Opens the store that the settings name, and says where it is. */
export async function openStore(settings: Settings) {
  if (settings.redis) {
    const { redisStore } = await import('./redis.ts');
    return { store: await redisStore(settings.redis, settings), where: { store: 'redis' } };
  }
  try {
    const folder = await prepareDataFolder(settings);
    return { store: await diskStore(folder, settings), where: { store: 'disk', folder } };
  } catch (error) {
    if (!(error instanceof FolderLockedError)) throw error;
    throw new Error(`${error.message}. Stop that one, or give this one a DATA_DIR and a PORT of its own`);
  }
}
