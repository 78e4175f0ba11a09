// Holds many tables on one server process, each making a move a second, on the loopback address. It stops by itself.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { openStore } from '../test/processes.js';
import { endlessMove } from '../test/stored-rooms.js';
import { anyMove, cpuSeconds, peakMegabytes, percentile, seat, step } from './measure.js';

const text = (usual) => ({ type: 'string', default: usual });
const { values } = parseArgs({ options: { tables: text('1000'), seconds: text('30'), store: text('disk') } });
const [count, seconds] = [Math.min(5000, Number(values.tables)), Math.min(300, Number(values.seconds))];
const LONG_GAME = 20_000;

async function manyTables({ url, pid }) {
  const tables = [];
  while (tables.length < count) {
    const batch = Array.from({ length: Math.min(20, count - tables.length) }, (_, i) =>
      seat(url, { game: i % 2 ? 'skip-bo' : 'skippity' }),
    );
    tables.push(...(await Promise.all(batch)));
  }
  const [times, start, cpuBefore] = [[], performance.now(), cpuSeconds(pid)];
  await Promise.all(
    tables.map(async (players, i) => {
      for (let second = 0; second < seconds; second++) {
        await sleep(Math.max(0, start + (second + i / count) * 1000 - performance.now()));
        times.push(await step(players, anyMove));
      }
    }),
  );
  const elapsed = (performance.now() - start) / 1000;
  const peak = peakMegabytes(pid);
  console.log(
    `${count} tables on the ${values.store} store: ${Math.round(times.length / elapsed)} moves a second for ${elapsed.toFixed(0)} s`,
  );
  console.log(
    `  move to update: median ${percentile(times, 0.5)} ms, p99 ${percentile(times, 0.99)} ms, worst ${percentile(times, 1)} ms`,
  );
  console.log(
    `  server: ${Math.round((100 * (cpuSeconds(pid) - cpuBefore)) / elapsed)}% of a core, ${peak} MB resident at most`,
  );
  for (const room of tables.flat()) room.close();
}

/** One round that never ends: nobody plays their stock, and finished piles come back at once. */
async function longGame({ url }) {
  const players = await seat(url, { game: 'skip-bo', options: { rules: 'open' } });
  const times = [];
  while (times.length < LONG_GAME) times.push(await step(players, (legal) => endlessMove(legal, anyMove)));
  const [early, late] = [times.slice(1000, 3000), times.slice(-2000)].map((part) => percentile(part, 0.5));
  console.log(`One room, ${LONG_GAME} moves, ${players[0].state.update.moves} of them in its last round:`);
  console.log(`  median ${early} ms for moves 1,001 to 3,000, and ${late} ms for the last 2,000`);
  for (const room of players) room.close();
}

const store = await openStore(values.store);
setTimeout(() => store.close().then(() => process.exit(1)), (seconds + 240) * 1000).unref();
try {
  const server = await store.serve({ ROOMS_AN_HOUR: '100000', CONNECTIONS_PER_ADDRESS: '100000' });
  await manyTables(server);
  await longGame(server);
} finally {
  await store.close();
}
