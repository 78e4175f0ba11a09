import { copyFileSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { replayMatch, superviseBot, updateFor } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { lacks } from '../../../../scripts/programs.js';
import { folderWith, isRunning, run, shellBot, start } from '../../test/command.js';
import { describeFailure } from '../failure.ts';
import { startProgram } from './program.ts';
import { programBot } from './program-bot.ts';

vi.setConfig({ testTimeout: 60_000 });

it.skipIf(lacks('python')).each(['skippity --size 8', 'skip-bo --stocks 5,5'])(
  'the example in Python plays %s to the end',
  async (table) => {
    const folder = folderWith();
    copyFileSync(new URL('../../../../examples/python/bot.py', import.meta.url), join(folder, 'bot.py'));
    const played = await run(folder, `play ${table} --seed 1 --startup 60 --seats`, 'exec:python3 bot.py,mouse');
    expect(played).toMatchObject({ status: 0, stderr: '', stdout: expect.stringMatching(/^Winners?: /m) });
  },
);

describe.skipIf(lacks('signals'))('a program', () => {
  const view = skippity.view(skippity.setup({ players: 2, size: 8 }, '1').state, 0);
  const legal = skippity.legalMoves(skippity.fromPosition(view)).map(skippity.formatMove);

  function seat(command, limits = {}) {
    const log = new PassThrough().resume();
    const program = startProgram(command, { folder: tmpdir(), limitMs: 30_000, startupMs: 0, log, ...limits });
    onTestFinished(program.stop);
    const ask = superviseBot(skippity, { bot: programBot(skippity, program), name: 'exec:mine', limitMs: Infinity });
    return (signal) => ask({ view, turn: 0, round: 1, moves: 0, last: null }, signal);
  }

  it('is sent its own view and the legal moves, with a process for each seat', async () => {
    const folder = folderWith({ 'my bot.sh': shellBot('echo "$line" >> $$.log; echo "$move"', 'echo $$ >&2') });
    const seats = `exec:sh 'my bot.sh' 'a,b',exec:sh "my bot.sh"`;
    const { stderr } = await run(folder, 'play skip-bo --stocks 5,5 --rules classic --seed 1 --save g --seats', seats);
    const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
    const moments = [...replayMatch(skipBo, JSON.parse(read('g')))].slice(0, -1);
    const due = moments.map((moment) => {
      const { seat, view, legal } = updateFor(skipBo, moment, skipBo.turn(moment.state));
      return { game: 'skip-bo', seat, view, legal: legal.toSorted() };
    });
    const logs = stderr.match(/\d+/g).map((pid) => read(`${pid}.log`).split('\n').map(JSON.parse));
    for (const { legal } of logs.flat()) legal.sort();
    expect(logs.sort(([a], [b]) => a.seat - b.seat)).toEqual([0, 1].map((i) => due.filter(({ seat }) => seat === i)));
  });

  it('may end its line with CRLF, and send it in pieces', async () => {
    expect(await seat(shellBot(`printf ' %s' "$move"; sleep 0.05; printf '\\r\\n'`))()).toEqual([legal[0]]);
  });

  it('has extra time to start, but only once', async () => {
    const ask = seat(`sleep 0.3; read line; echo ${legal[0]}; sleep 99`, { limitMs: 50, startupMs: 99_000 });
    expect(await ask()).toEqual([legal[0]]);
    await expect(ask()).rejects.toThrow('gave no answer in 0.05 s');
  });

  it('does not have a late answer taken for that to the next question', async () => {
    const ask = seat(`read line; sleep 0.2; echo ${legal[0]}; read line; echo ${legal[1]}; read line`);
    const signal = { aborted: false };
    const abandoned = ask(signal);
    signal.aborted = true;
    expect([await abandoned, await ask()]).toEqual([[], [legal[1]]]);
  });

  it.skipIf(lacks('python'))('in Python need not flush', async () => {
    vi.stubEnv('PYTHONUNBUFFERED', '');
    onTestFinished(vi.unstubAllEnvs);
    const code = 'import json, sys\nfor line in sys.stdin: print(json.loads(line)["legal"][0])';
    expect(await seat(`python3 -c '${code}'`)()).toEqual([legal[0]]);
  });

  it.each([
    ['echo early >&2; echo lost >&2; exit 3', /exited with code 3\n.*standard error:\n {2}early\n {2}lost\n/],
    ['kill -SEGV $$', /was ended by SIGSEGV/],
    ['no-such-command', /command was not found/],
    ['sleep 99 & exit 1', /exited with code 1/],
    ['exec >&-; sleep 99', /closed its standard output/],
    ['sleep 99', /gave no answer in 0.05 s/, { limitMs: 50 }],
    ['echo a1-a2; sleep 99', /illegal move "a1-a2": A hop goes two squares/],
    ['echo loading; sleep 99', /printed "loading", which is not a move/],
    ['echo; sleep 99', /printed an empty line/],
    [shellBot(`env printf '%s\\ndone\\n' "$move"`), /printed "done" after its answer "\w\d-\w\d"/],
    ['yes', /printed "y", which is not a move/],
    ['yes | tr -d "\\n"', /printed a line that does not end: "y{60}…"/],
  ])('that runs %s is named with the position', async (command, cause, limits) => {
    const { lines } = describeFailure(await seat(command, limits)().catch((error) => error));
    expect(lines.join('\n')).toMatch(cause);
    expect(lines[0]).toMatch(/^exec:mine, in seat 0 at move 1 of round 1, /);
    expect(JSON.parse(lines.at(-1))).toEqual({ game: 'skippity', seat: 0, view, legal });
  });

  it('that cannot start is named while a person is still choosing a move', async () => {
    const failure = {
      status: 1,
      stderr: expect.stringContaining('exec:echo hi; sleep 99, before its first move, printed "hi"'),
    };
    expect(await run(tmpdir(), 'play skippity --seats', 'human,exec:echo hi; sleep 99')).toMatchObject(failure);
  });
});

describe.skipIf(lacks('linux'))('no process is left', () => {
  const family = (second) => `trap '' TERM; sleep 99 & a=$!; ${second} sleep 99 & echo "pids $$ $a $! ." >&2`;
  const kill = (name) => (child) => child.kill(name);
  const PERSON = 'play skippity --seats';
  const HANGS = ['exec:sh bot.sh,easy', 'wait'];

  it.each([
    ['a whole game', 'play skippity --size 8 --seats', 'exec:sh bot.sh,easy', undefined, () => {}, 0],
    ['a crash', PERSON, 'exec:sh bot.sh,easy', 'exit 1', () => {}, 1],
    ['the end of input', PERSON, 'human,exec:sh bot.sh', 'wait', (child) => child.stdin.end(), 0],
    [
      'a closed pipe',
      PERSON,
      'human,exec:sh bot.sh',
      'wait',
      (child) => child.stdout.destroy() && child.stdin.write('?\n'),
      0,
    ],
    ['SIGHUP', PERSON, ...HANGS, kill('SIGHUP'), 129],
    ['SIGTERM', PERSON, ...HANGS, kill('SIGTERM'), 143],
    ['Ctrl-C in a tournament', 'tournament skippity --jobs 1 --seats', ...HANGS, kill('SIGINT'), 130],
    ['SIGKILL', PERSON, ...HANGS, kill('SIGKILL'), null],
  ])('after %s', async (ending, words, seats, answer, end, code) => {
    const folder = folderWith({ 'bot.sh': shellBot(answer, family(ending === 'SIGKILL' ? '' : 'setsid')) });
    const { child, ended, saw } = start(folder, words, seats);
    await saw(/pids .* \./);
    end(child);
    const { status, stderr } = await ended;
    const pids = /pids (.*) \./.exec(stderr)[1].split(' ');
    await expect.poll(() => pids.filter(isRunning), { timeout: 20_000 }).toEqual([]);
    expect([status, pids.length]).toEqual([code, 3]);
  });
});
