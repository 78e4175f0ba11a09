import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { lacks } from '../../../scripts/programs.js';
import { interval } from './tournament/figures.ts';

vi.setConfig({ testTimeout: 60_000 });

const scratch = (name) => join(mkdtempSync(join(tmpdir(), 'terminal-')), name);

function run(args, input = '', env = {}) {
  const options = { input, encoding: 'utf8', env: { PATH: process.env.PATH, ...env } };
  return spawnSync(process.execPath, ['dist/main.js', ...args.split(' ')], options);
}

const result = (output) => output.trim().split('\n').slice(-2);

describe('play', () => {
  it('lists the legal moves, gives the reason for a wrong one, takes one back, and ends with the input', () => {
    const { stdout, status } = run('play skippity --seed 1', 'a1-a3\nnonsense\nundo\n E8 - e6\nundo\n');
    expect(stdout).toMatch(/Legal moves:\n.*e8-e6/);
    expect(stdout).toContain('Refused: A hop must land on an empty square.');
    expect(stdout).toContain('Refused: move must be a hop such as e3-e5');
    expect(stdout).toContain('nothing that can be taken back');
    expect(stdout).toMatch(/Player 1: e8-e6 {2}\(takes G\)\nPlayer 2 \(medium\): /);
    expect(stdout.match(/Player 1 +R 0 {2}O 0 {2}Y 0 {2}G 0/g)).toHaveLength(2);
    expect([status, result(stdout)[1]]).toEqual([0, 'The game was left unfinished.']);
  });

  it('shows a hand only once its owner has the keyboard', () => {
    const { stdout } = run('play skip-bo --seats human,human --seed 48364', '\nh3>d1\n\nquit\n');
    const [before, first, second] = stdout.split('Pass the keyboard');
    expect(before).not.toContain('hand 3');
    expect(first).toContain('hand 3 7 8 W W');
    expect(second).toMatch(/hand \? \? \? \?\n[\s\S]*hand 1 5 8 10 11/);
  });

  it.each(['skippity --seats easy,easy,medium', 'skip-bo --seats easy,medium --stock 10 --target 150'])(
    'plays %s to a result that its saved record gives too, and that typing its moves gives again',
    (table) => {
      const file = scratch('game.json');
      const played = run(`play ${table} --seed t --save ${file}`);
      expect([played.status, result(played.stdout)[1]]).toEqual([0, expect.stringMatching(/^Winners?: /)]);
      expect(result(run(`replay ${file}`).stdout)).toEqual(result(played.stdout));

      // An empty line takes the keyboard or starts a round, and at a move only prints the help.
      const typed = JSON.parse(readFileSync(file, 'utf8')).rounds.flatMap(({ moves }) => [
        '',
        ...moves.flatMap((move) => ['', move]),
      ]);
      const again = run(`play ${table.replace(/easy|medium/g, 'human')} --seed t`, typed.join('\n'));
      expect(result(again.stdout)).toEqual(result(played.stdout.replace(/ \((easy|medium)\)/g, '')));
    },
  );

  it('plays the house rules, and replays them', () => {
    const file = scratch('pairs.json');
    const table = '--partners --seats easy,easy,easy,easy --stocks 5,6,7,8 --completed restart --first random';
    const { stdout } = run(`play skip-bo ${table} --seed t --save ${file}`);
    expect(stdout).toMatch(/: ps>b[\s\S]*with Player 3[\s\S]*Winners: Player \d \(easy\) and Player/);
    expect(stdout).toContain('which starts again with');
    expect(result(run(`replay ${file}`).stdout)).toEqual(result(stdout));
    expect(run('play skip-bo --partners').stdout).toContain('Player 4 (medium)');
    expect(run('play skippity --size 8').stdout).toMatch(/ {4}a b c d e f g h\n 8 /);
  });

  it('seats the opponents by name, at their skills', () => {
    const file = scratch('opponents.json');
    const { stdout } = run(`play skippity --size 8 --seats Mouse,badger --seed t --save ${file}`);
    expect(result(stdout)[0]).toMatch(/Player 1 \(mouse\) \d+, Player 2 \(badger\)/);
    expect(JSON.parse(readFileSync(file, 'utf8')).seats.map(({ skill }) => skill)).toEqual([1, 7]);
  });

  it('is in colour unless NO_COLOR is set', () => {
    expect(run('play skippity', '', { FORCE_COLOR: '1' }).stdout).toContain('\x1b[31mR');
    expect(run('play skippity', '', { FORCE_COLOR: '1', NO_COLOR: '1' }).stdout).not.toContain('\x1b');
  });
});

describe('replay', () => {
  const record = (moves, name) => ({
    format: 1,
    game: 'skippity',
    options: { players: 2, first: 0 },
    seats: [{ kind: 'human', name }, { kind: 'easy' }],
    rounds: [{ seed: '1', first: 0, moves }],
  });

  function replay(contents, flags = '') {
    const file = scratch('record.json');
    writeFileSync(file, JSON.stringify(contents));
    return run(`replay ${file}${flags}`);
  }

  it('names a wrong move, and exits with 1', () => {
    expect(replay(record(['e8-e6', 'a1-a2']))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('rounds[0].moves[1]'),
    });
  });

  it('prints a name as text, whatever is in it', () => {
    expect(replay(record(['e8-e6'], 'A\x1b[2J'), ' --moves').stdout).toContain('\nA[2J: e8-e6');
  });
});

describe('tournament', () => {
  it('prints a progress bar, and win rates that add up, with intervals', () => {
    const { stdout, stderr } = run('tournament skip-bo --seats wren,medium --stock 10 --games 10 --seed t');
    expect(stdout).toMatch(/1 wren .*\n2 medium /);
    expect(stderr).toContain(`[${'#'.repeat(30)}] 10/10`);
    const rates = [...stdout.matchAll(/([\d.]+)% +[\d.]+% to [\d.]+%/g)].map(([, rate]) => Number(rate));
    expect([rates.length, rates[0] + rates[1]]).toEqual([2, 100]);
  });

  it("uses Wilson's interval", () => {
    expect(interval(8, 10)).toEqual([expect.closeTo(0.4902, 3), expect.closeTo(0.9433, 3)]);
  });
});

it.each([
  ['--help', 0, /Exit codes/],
  ['dance skippity', 2, /command must be/],
  ['play chess', 2, /skippity or skip-bo/],
  ['play skippity --seats human', 2, /players/],
  ['play skippity --stock 10', 2, /stock/],
  ['play skippity --games 3', 2, /does not take --games/],
  ['play skippity --save /no/such/folder/game.json', 1, /no such file/],
  ['tournament skip-bo --seats human,easy', 2, /all bots/],
  ['tournament skip-bo --stock 99', 2, /stock/],
  ['join localhost --seats owl', 2, /names no room.*\nSee node dist.main.js --help/],
  ['replay nowhere.json', 1, /no such file/],
])('answers "%s" with exit code %i and the cause', (args, code, cause) => {
  const { status, stdout, stderr } = run(args);
  expect([status, code ? stderr : stdout]).toEqual([code, expect.stringMatching(cause)]);
});

it('names itself in its help as npm ran it', () => {
  const { stdout } = run('play --help', '', { npm_lifecycle_event: 'terminal' });
  expect(stdout.match(/^ {2}npm .*/gm)).toEqual(['  npm run terminal -- play <game> [options]']);
});

it.skipIf(lacks('python') || lacks('linux'))('exits without a crash when its window is closed', () => {
  const code = `import os, pty, sys
pid, window = pty.fork()
if pid == 0: os.execv(sys.argv[1], [sys.argv[1], 'dist/main.js', 'play', 'skippity'])
os.read(window, 1)
os.close(window)
print(os.WIFEXITED(os.waitpid(pid, 0)[1]))`;
  expect(spawnSync('python3', ['-c', code, process.execPath], { encoding: 'utf8' }).stdout).toBe('True\n');
});

it.skipIf(lacks('signals')).each(['play skippity', 'play skip-bo --seats easy,easy --target 999999'])(
  'ends "%s" cleanly on Ctrl-C',
  async (args) => {
    const child = spawn(process.execPath, ['dist/main.js', ...args.split(' ')]);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([130, null]);
  },
);
