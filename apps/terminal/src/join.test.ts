import { skippityBot } from '@skiptable/bots/skippity';
import { skippity } from '@skiptable/engine/skippity';
import { joinRoom, openRoom } from '@skiptable/online';
import { playBot } from '@skiptable/online/bot';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { lacks } from '../../../scripts/programs.js';
import { openStore } from '../../server/test/processes.js';
import { folderWith, shellBot, start } from '../test/command.js';
import { readRoomLink } from './room-link.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const TOKEN = 'a'.repeat(32);

it.each([
  [['https://a.example/play/?lang=de&room=x1'], { address: 'https://a.example/play/', id: 'x1' }],
  [
    [`https://a.example/index.html?room=x1#seat=${TOKEN}&me=1`],
    { address: 'https://a.example/', id: 'x1', token: TOKEN },
  ],
  [['localhost:5173', 'x1'], { address: 'http://localhost:5173/', id: 'x1' }],
  [['a.example', '123 456 789'], { address: 'https://a.example/', code: '123 456 789' }],
  [['https://a.example', 'https://b.example/?room=x1'], { address: 'https://a.example/', id: 'x1' }],
])('reads the room in %j', ([first, second], link) => {
  expect(readRoomLink(first, second)).toEqual(link);
});

it.each([
  ['123456789', "server's address"],
  ['ftp://a.example/?room=x1', "server's address"],
  ['https://a.example/?room=new', 'names no room'],
  ['https://a.example/?event=x1', "event's link"],
])('refuses the link %s', (link, cause) => {
  expect(() => readRoomLink(link)).toThrow(cause);
});

describe.skipIf(lacks('signals'))('join', () => {
  let store;
  let url;
  beforeAll(async () => {
    store = await openStore('disk');
    ({ url } = await store.serve());
  });
  afterAll(() => store.close());

  const TABLE = { game: 'skippity', seats: ['human', 'human'], options: { size: 8, first: 1 } };
  const eventually = (read) => expect.poll(read, { timeout: 20_000 });

  async function joined(seat, script = '', table = TABLE) {
    const host = await openRoom(url, table, { name: 'Host' });
    onTestFinished(host.close);
    const guest = start(folderWith({ 'bot.sh': script }), `join ${url}/?room=${host.state.info.id} --seats`, seat);
    await guest.saw(/Waiting for the host/);
    return { host, ...guest };
  }

  it('has a program play the game that the host ends up choosing', async () => {
    const { host, ended, saw } = await joined('exec:sh bot.sh', shellBot(), { game: 'skip-bo', seats: TABLE.seats });
    await host.configure(TABLE);
    await saw(/Seated at skippity/);
    await host.start();
    const { outcome } = await playBot(host, skippity, { bot: skippityBot, skill: 1 });
    const stdout = expect.stringContaining(`Sets: Host ${outcome.scores[0]}, bot.sh ${outcome.scores[1]}\nWinner`);
    expect(await ended).toMatchObject({ status: 0, stderr: '', stdout });
  });

  it("leaves its seat to the server's bot when it fails", async () => {
    const { host, ended } = await joined('exec:sh bot.sh', shellBot('exit 3'));
    await host.start();
    const stderr = expect.stringMatching(/^exec:sh bot.sh, in seat 1 at move 1 of round 1, exited with code 3/);
    expect(await ended).toMatchObject({ status: 1, stderr });
    await eventually(() => host.state.info.seats[1].away).toBe(true);
  });

  it('starts the game with --start, as the host of a room that a screen has opened', async () => {
    const screen = await openRoom(url, TABLE, { screen: true });
    onTestFinished(screen.close);
    const { id, code } = screen.state.info;
    const { saw } = start(folderWith(), `join ${url} ${code} --seats mouse --start`);
    await saw(/will start when/);
    const friend = await joinRoom(url, id, { name: 'Friend' });
    onTestFinished(friend.close);
    await saw(/Playing skippity in seat 0/);
    expect(friend.state.seat).toBe(1);
  });

  it('frees its seat in the lobby on Ctrl-C', async () => {
    const { host, child, ended } = await joined('owl');
    await eventually(() => host.state.info.seats[1].name).toBe('owl');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({
      status: 130,
      stderr: '\nStopped.\n',
      stdout: expect.not.stringContaining('Playing'),
    });
    await eventually(() => host.state.info.seats[1].name).not.toBe('owl');
  });
});
