import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { joinRoom } from '@skiptable/online';
import { ClassicLevel } from 'classic-level';
import { expect, it } from 'vitest';
import { kept, pair, playSeat, storeOf } from '../../test/players.js';
import { MAIN } from '../../test/processes.js';
import { restore } from './restore.ts';

const command = async (env, ...args) => (await promisify(execFile)(process.execPath, [MAIN, ...args], { env })).stdout;
const STORED = readFileSync('test-data/backup-1.jsonl');

it('backs up a server in mid-game, and restores every move that was acknowledged by then', async () => {
  const store = await storeOf('disk');
  const [server, file] = [await store.serve(), `${store.env.DATA_DIR}.gz`];
  const players = await pair(server.url);
  let made;
  const onStored = ({ number }) => {
    if (number >= 10) made ??= command(store.env, 'backup', file);
  };
  const [{ record }] = await Promise.all(players.map((room) => playSeat(room, onStored)));
  expect(await made).toMatch(/Rooms backed up: 1,/);
  const [later] = await pair(server.url);
  await expect(command(store.env, 'restore', file)).rejects.toThrow(/in use by another server. Stop it first/);
  await server.kill();

  const [, replaced] = /What was there is in (.*)/.exec(await command(store.env, 'restore', file));
  const { url } = await store.serve();
  const { update } = (await kept(joinRoom(url, players[0].state.info.id))).state;
  expect(update.number).toBeGreaterThan(10);
  expect(update.last.moves.at(-1)).toBe(record.rounds[0].moves[update.number - 1]);
  await expect(joinRoom(url, later.state.info.id)).rejects.toMatchObject({ code: 'no-room' });
  await kept(joinRoom((await store.serve({ DATA_DIR: replaced })).url, later.state.info.id));
});

it('restores a stored backup of format 1, with its room of format 2, however long ago it was made', async () => {
  const store = await storeOf('disk');
  writeFileSync(`${store.env.DATA_DIR}.gz`, gzipSync(STORED));
  await restore(store.env.DATA_DIR, `${store.env.DATA_DIR}.gz`);
  const [, room] = /"head\/(\w+)"/.exec(STORED);
  const { state } = await kept(joinRoom((await store.serve({ ROOM_IDLE_SECONDS: '600' })).url, room));
  expect(state.info).toMatchObject({ host: 1, fromPosition: true, seats: [{ name: 'Ada' }, { name: 'Ben' }] });
  expect(state.update.record.rounds).toMatchObject([{ moves: ['h5>d1', 's>b1'], standIns: [1] }]);
});

it.each([
  ['is cut short', gzipSync(STORED).subarray(0, -30), /cut short/],
  ['is not gzipped', STORED, /not a backup/],
  ['holds something else', gzipSync('{"format":1}\n'), /not a backup/],
  ['is empty', gzipSync(''), /empty/],
  ['is from a newer release', gzipSync(String(STORED).replace('"format":1', '"format":2')), /newer release/],
  ['is not there', null, /no such file/],
])('refuses a file that %s, and changes nothing', async (_, bytes, cause) => {
  const { DATA_DIR } = (await storeOf('disk')).env;
  const db = new ClassicLevel(DATA_DIR);
  await db.put('key', 'value');
  await db.close();
  if (bytes) writeFileSync(`${DATA_DIR}.gz`, bytes);
  const before = readdirSync(DATA_DIR);
  await expect(restore(DATA_DIR, `${DATA_DIR}.gz`)).rejects.toThrow(cause);
  expect(readdirSync(DATA_DIR)).toEqual(before);
});

it.each([
  [{ REDIS_URL: 'redis://127.0.0.1:1' }, ['backup', 'x.gz'], /redis-cli --rdb/],
  [{ DATA_DIR: 'nowhere' }, ['backup', 'x.gz'], /There is no store in nowhere/],
  [{}, ['restore'], /restore <file>/],
])('with %j, says why it cannot %j', async (env, args, cause) => {
  await expect(command(env, ...args)).rejects.toThrow(cause);
});
