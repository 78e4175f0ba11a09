// Times `/health` and an ordinary table while the server works through a backlog of slow rooms, and opens long ones.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { followSeats, joinRoom } from '@skiptable/online';
import { openStore } from '../test/processes.js';
import { copiesOf, logOf, tokenAt, writeRooms } from '../test/stored-rooms.js';
import { anyMove, cpuSeconds, forSeconds, peakMegabytes, percentile, sample, seat, step } from './measure.js';

const text = (usual) => ({ type: 'string', default: usual });
const { values } = parseArgs({ options: { rooms: text('20000'), store: text('disk') } });
const DAY = 86_400;

async function withStore(rooms, work) {
  const store = await openStore(values.store);
  await writeRooms(store, rooms);
  await work(store).finally(store.close);
}

function slowRooms(ago, more = () => {}) {
  const log = logOf({ game: 'skip-bo', turnSeconds: DAY, at: Date.now() - ago * 1000 });
  more(log.deal().play(40));
  return copiesOf(log, Number(values.rooms), 'slow');
}

async function health({ url }) {
  const started = performance.now();
  const { ok } = await fetch(`${url}health`);
  return ok ? performance.now() - started : Infinity;
}

/** Goes on until the server has nothing else to do. */
async function report(name, server, players) {
  const started = performance.now();
  let [cpu, second, isBusy] = [cpuSeconds(server.pid), forSeconds(3), true];
  function goesOn() {
    if (second()) return isBusy;
    isBusy &&= cpuSeconds(server.pid) - cpu > 0.5;
    [cpu, second] = [cpuSeconds(server.pid), forSeconds(3)];
    return isBusy;
  }
  const times = await Promise.all([sample(() => health(server), goesOn), sample(() => step(players, anyMove), goesOn)]);
  const [checks, moves] = times.map((list) => percentile(list, 1));
  const took = Math.round((performance.now() - started) / 1000);
  console.log(
    `${name}: for ${took} s, at worst /health ${checks} ms and a move ${moves} ms; ${peakMegabytes(server.pid)} MB`,
  );
  for (const room of players) room.close();
}

await withStore(slowRooms(2 * DAY), async (store) => {
  const server = await store.serve();
  await report(`A start on ${values.rooms} overdue rooms`, server, await seat(server.url, { game: 'skippity' }));
});

await withStore(slowRooms(DAY - 3600), async (store) => {
  const server = await store.serve();
  const players = await seat(server.url, { game: 'skippity' });
  for (let i = 0; i < Number(values.rooms); i += 5) (await joinRoom(server.url, `slow-${i}`, { watch: true })).close();
  process.kill(server.pid, 'SIGSTOP');
  await sleep(4000);
  process.kill(server.pid, 'SIGCONT');
  await report('A freeze of 4 s, after visits to a fifth of as many', server, players);
});

const botsDue = slowRooms(0, (log) => log.add({ type: 'away', seat: log.room.game.turn(log.room.play.state) }));
await withStore(botsDue, async (store) => {
  const server = await store.serve();
  await report('A start on as many in which a bot must play', server, await seat(server.url, { game: 'skippity' }));
});

const history = logOf();
for (let match = 0; match < 200; match++) history.deal().play();
await withStore({ ...copiesOf(history, 20, 'long'), ...copiesOf(logOf().deal(), 20, 'new') }, async (store) => {
  async function glance(name, prefix, token) {
    const server = await store.serve();
    const seats = Array.from({ length: 20 }, (_, i) => ({ room: `${prefix}-${i}`, token }));
    // The bots' thread is still starting.
    await sleep(1000);
    const before = cpuSeconds(server.pid);
    await new Promise((resolve) => {
      const stop = followSeats(server.url, seats, () => resolve(stop()));
    });
    console.log(
      `${name}: ${(cpuSeconds(server.pid) - before).toFixed(2)} s of processor, ${peakMegabytes(server.pid)} MB`,
    );
    await server.kill('SIGTERM');
  }
  console.log('One glance at 20 rooms that are not in memory');
  await glance('  new, wrong tokens', 'new', tokenAt(9));
  await glance('  new, own tokens', 'new', tokenAt(0));
  await glance('  200 matches and no snapshot, wrong tokens', 'long', tokenAt(9));
  await glance('  200 matches and no snapshot, own tokens', 'long', tokenAt(0));
  await glance('  200 matches, wrong tokens', 'long', tokenAt(9));
  await glance('  200 matches, own tokens', 'long', tokenAt(0));
});
