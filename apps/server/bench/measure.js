// What the benchmarks share: an ordinary table, and readings of a server's process. Linux only.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinRoom, openRoom } from '@skiptable/online';

export const percentile = (list, share) =>
  list.toSorted((a, b) => a - b)[Math.floor((list.length - 1) * share)].toFixed(1);
const procOf = (pid, file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
export const cpuSeconds = (pid) =>
  procOf(pid, 'stat')
    .split(' ')
    .slice(13, 15)
    .reduce((sum, ticks) => sum + Number(ticks) / 100, 0);
const next = (room, test) =>
  new Promise((resolve) => {
    if (test(room.state)) return resolve();
    const stop = room.subscribe((state) => test(state) && resolve(stop()));
  });

export async function seat(url, table) {
  const host = await openRoom(url, { seats: ['human', 'human'], turnSeconds: 3600, ...table });
  const players = [host, await joinRoom(url, host.state.info.id)];
  await host.start();
  await Promise.all(players.map((room) => next(room, ({ update }) => update)));
  return players;
}

/** Makes one move, and returns the time until both players have its update. A finished round is dealt again first. */
export async function step(players, choose) {
  if (players[0].state.update.outcome) {
    await Promise.all(players.map((room) => room.next().then(() => next(room, ({ update }) => !update.outcome))));
  }
  const mover = players[players[0].state.update.turn];
  const { legal, number } = mover.state.update;
  const started = performance.now();
  await Promise.all([
    mover.move(choose(legal)),
    ...players.map((room) => next(room, ({ update }) => update.number > number)),
  ]);
  return performance.now() - started;
}

export const anyMove = (legal) => legal[Math.floor(Math.random() * legal.length)];

export const peakMegabytes = (pid) => Math.round(Number(/VmHWM:\s+(\d+)/.exec(procOf(pid, 'status'))[1]) / 1024);

/** Does something ten times a second for as long as `goesOn` says, and returns what it gave each time. */
export async function sample(measure, goesOn) {
  const times = [];
  do times.push((await Promise.all([measure(), sleep(100)]))[0]);
  while (await goesOn());
  return times;
}

export function forSeconds(seconds) {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() < end;
}
