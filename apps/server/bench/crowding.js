// Times an ordinary table while one client, at the same address, sends the costliest form of each request at the limits.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { joinRoom } from '@skiptable/online';
import { eventLog } from '../test/event-log.js';
import { openStore } from '../test/processes.js';
import { copiesOf, logOf, writeRooms } from '../test/stored-rooms.js';
import { COSTLY_REQUESTS } from './costly-requests.js';
import { anyMove, cpuSeconds, forSeconds, percentile, sample, seat, step } from './measure.js';

const text = (usual) => ({ type: 'string', default: usual });
const { values } = parseArgs({ options: { seconds: text('10'), store: text('disk'), only: text('') } });
const seconds = Number(values.seconds);
const SIX = { game: 'skip-bo', seats: Array(6).fill('human'), options: { rules: 'open' }, turnSeconds: 3600 };

function fullEvent() {
  const log = eventLog({ players: 128 });
  for (let round = 0; round < 19; round++) log.play(log.seat());
  return { entries: log.entries };
}

function dearRooms() {
  const history = logOf({ turnSeconds: 3600 });
  for (let match = 0; match < 200; match++) history.deal().play();
  const long = () => logOf(SIX).deal().play(49_000, { endless: true });
  return {
    ...copiesOf(history, 20, 'history'),
    ...copiesOf(logOf(SIX), 20, 'lobby'),
    ...copiesOf(logOf(SIX).deal(), 50, 'playing'),
    ...copiesOf(logOf({ seats: ['human', 'hard', 'hard', 'hard'] }).deal(), 298, 'bots'),
    'event-full': fullEvent(),
    long: long(),
    finished: long().play(),
    missed: logOf({ ...SIX, turnSeconds: 0 })
      .deal()
      .play(200, { endless: true, byBot: true }),
  };
}

async function timeTable({ pid }, players) {
  const before = cpuSeconds(pid);
  const times = await sample(() => step(players, anyMove), forSeconds(seconds));
  const cpu = Math.round((100 * (cpuSeconds(pid) - before)) / seconds);
  return {
    p99: Number(percentile(times, 0.99)),
    line: `median ${percentile(times, 0.5)} ms, p99 ${percentile(times, 0.99)} ms, server ${cpu}%`,
  };
}

const store = await openStore(values.store);
try {
  const rooms = dearRooms();
  await writeRooms(store, rooms);
  // An empty setting is the default.
  const server = await store.serve({ REQUESTS_A_SECOND: '' });
  const players = await seat(server.url, { game: 'skippity' });
  const quiet = await timeTable(server, players);
  const most = Math.max(50, 3 * quiet.p99);
  console.log(`Quiet, on the ${values.store} store: ${quiet.line}. The target is a p99 of ${most} ms`);
  // The first opening of a room with no snapshot is timed too.
  const opening = Promise.all(
    Object.keys(rooms)
      .filter((id) => rooms[id].room?.seq > 1000)
      .map(async (id) => {
        for (;;)
          if (
            await joinRoom(server.url, id, { watch: true }).then(
              (room) => !room.close(),
              () => false,
            )
          )
            return;
      }),
  );
  const report = (name, { p99, line }, more = '') => {
    console.log(`${p99 > most ? 'OVER' : 'ok  '} ${name}: ${line}${more}`);
    if (p99 > most) process.exitCode = 1;
  };
  report('opening long rooms of an earlier release', await timeTable(server, players));
  await opening;
  for (const name of Object.keys(COSTLY_REQUESTS).filter((one) => one.includes(values.only))) {
    const client = fork(new URL('./crowding-client.js', import.meta.url), [server.url, name]);
    await once(client, 'message');
    const timed = await timeTable(server, players);
    client.send('stop');
    const [[answers]] = await Promise.all([once(client, 'message'), once(client, 'exit')]);
    const rates = Object.entries(answers).map(([code, count]) => `${Math.round(count / seconds)} ${code}`);
    report(name, timed, `; a second: ${rates.join(', ')}`);
    // The server is still answering what the client had sent.
    await sample(
      async () => {},
      () =>
        joinRoom(server.url, 'lobby-0', { watch: true }).then(
          (room) => room.close(),
          () => true,
        ),
    );
  }
  for (const room of players) room.close();
} finally {
  await store.close();
}
