import { log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { diskStore } from './disk.ts';
import { Locked } from './level.ts';
import { redisStore } from './redis.ts';

/** Opens the store that the settings name, and says where it is. */
export async function openStore(settings: Settings) {
  const { redis, data, spareData } = settings;
  if (redis) return { store: await redisStore(redis, settings), where: { store: 'redis' } };
  const onDisk = async (folder: string) => ({
    store: await diskStore(folder, settings),
    where: { store: 'disk', folder },
  });
  return onDisk(data).catch(async (error: unknown) => {
    if (!(error instanceof Locked) || !spareData) throw error;
    log('warn', 'folder-in-use', {
      message: `${error.message}, so this one has rooms of its own. Give each its DATA_DIR`,
    });
    return onDisk(spareData);
  });
}
