import { networkInterfaces } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { log, logError } from './log.ts';
import { startServer } from './server.ts';
import type { Settings } from './settings.ts';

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

/** Runs the server until the process is told to stop. */
export async function serve(settings: Settings) {
  // On a machine with memory to spare, V8 lets garbage grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  // A log on a full disk, or with no reader, must not end the games.
  process.stdout.on('error', () => {});
  const { port, details, stop } = await startServer(settings);
  // Socket.IO's adapter has work of its own that nothing waits for.
  process.on('unhandledRejection', logError('unhandled'));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, async () => {
      setTimeout(() => process.exit(1), STOP_MS);
      await stop();
      log('info', 'stopped');
      process.exit(0);
    });
  }
  const { host = 'localhost', version } = settings;
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  log('info', 'listening', { url, version, ...details });
  if (process.stdout.isTTY) greet(url, port, !settings.host);
}
