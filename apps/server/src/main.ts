import { resolve } from 'node:path';
import { codeOf, messageOf } from './log.ts';
import { readSettings } from './settings.ts';
import { findDataFolder } from './store/folder.ts';

async function run([command, file, ...more]: readonly string[]) {
  const settings = readSettings(process.env);
  if (command === undefined) return (await import('./serve.ts')).serve(settings);
  if ((command !== 'backup' && command !== 'restore') || !file || more.length > 0) {
    throw new Error('Give no arguments to serve, or else: backup <file>, or restore <file>');
  }
  if (settings.redis) throw new Error('REDIS_URL is set, and Redis has its own means: redis-cli --rdb <file>');
  // npm runs a script in the project's folder, and says where the person was.
  const path = resolve(process.env.INIT_CWD ?? '.', file);
  const work =
    command === 'backup' ? (await import('./backup/backup.ts')).backup : (await import('./backup/restore.ts')).restore;
  console.log(await work(findDataFolder(settings), path));
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(
    `${messageOf(error)}${codeOf(error) === 'EADDRINUSE' ? '. Set PORT or METRICS_PORT to use another.' : ''}`,
  );
  process.exit(1);
}
