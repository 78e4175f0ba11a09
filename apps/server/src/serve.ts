import { networkInterfaces } from 'node:os';
import { log } from './log.ts';
import { startServer } from './server.ts';
import { readSettings } from './settings.ts';

/** The longest that a stop may take. Nothing acknowledged is lost if it is cut short. */
const STOP_MS = 5000;

function greet(url: string, port: number, everywhere: boolean) {
  const nearby = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .find(({ family, internal }) => family === 'IPv4' && !internal);
  const friends =
    everywhere && nearby ? `\n  Others on your network can join at http://${nearby.address}:${port}/` : '';
  console.log(`\n  Skip Table is at ${url}${friends}\n`);
}

try {
  const settings = readSettings(process.env);
  const { port, stop } = await startServer(settings);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, async () => {
      setTimeout(() => process.exit(1), STOP_MS);
      await stop();
      log('info', 'stopped');
      process.exit(0);
    });
  }
  const url = `http://${settings.host ?? 'localhost'}:${port}/`;
  log('info', 'listening', { url, store: settings.redis ? 'redis' : 'disk' });
  if (process.stdout.isTTY) greet(url, port, !settings.host);
} catch (error) {
  const taken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
  console.error(`${error instanceof Error ? error.message : error}${taken ? '. Set PORT to use another.' : ''}`);
  process.exit(1);
}
