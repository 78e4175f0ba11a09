import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecord, replay } from '@skiptable/engine';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it, vi } from 'vitest';
import { lacks } from '../../../../scripts/programs.js';
import { folderWith, run, shellBot } from '../../test/command.js';

vi.setConfig({ testTimeout: 60_000 });

const TABLE = 'tournament skippity --size 8 --seed s';
const filesIn = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

describe.skipIf(lacks('signals'))('a tournament', () => {
  it('gives the same figures, output and records on any number of cores, with bots that remember', async () => {
    const folder = folderWith({
      'count.sh': shellBot(
        `n=$((n + 1)); [ $((n % 3)) = 0 ] && move=\${line%'"]}'} && move=\${move##*'"'}; echo $n >&2; echo "$move"`,
      ),
      'count.js': `import { skippity as game } from '@skiptable/engine/skippity';
        let n = 0;
        export default { game: game.id, *think(view) {
          const moves = game.legalMoves(game.fromPosition(view));
          return { moves: [moves[n++ % moves.length]] };
        } };`,
      'package.json': '{ "type": "module" }',
    });
    const play = (jobs) =>
      run(folder, `${TABLE} --games 3 --jobs ${jobs} --save ${jobs}/all --seats`, 'exec:sh count.sh,./count.js');
    const [one, two] = [await play(1), await play(2)];
    expect([one.status, two]).toEqual([0, one]);
    const records = filesIn(join(folder, '1/all'));
    expect(filesIn(join(folder, '2/all'))).toEqual(records);
    expect(records.map(([name]) => name)).toEqual(['game-1.json', 'game-2.json', 'game-3.json']);

    const shares = records.map(([, text]) => {
      const record = parseRecord(text);
      const { winners } = replay(skippity, record).standing.outcome;
      return winners.filter((seat) => record.seats[seat].name === 'count.sh').length / winners.length;
    });
    expect(one.stdout).toMatch(new RegExp(`^1 exec:sh count.sh +${shares.reduce((a, b) => a + b)} `, 'm'));
  });

  it('plays games at once, and reports the first that fails, though a later one fails sooner', async () => {
    // The first game waits until the second has failed.
    const answer = `case $line in *'"seat":0'*) until [ -e later ]; do sleep 0.05; done; sleep 0.3; exit 7;; esac
      echo second >&2; touch later; exit 8`;
    const folder = folderWith({ 'bot.sh': shellBot(answer) });
    const { status, stderr } = await run(folder, `${TABLE} --jobs 2 --limit 50 --seats`, 'exec:sh bot.sh,easy');
    expect(stderr.split('\n').slice(0, 2)).toEqual([
      'Game 1 failed. To watch it: skip-table play skippity --size 8 --limit 50 --seats "exec:sh bot.sh,easy" --seed s/0',
      'exec:sh bot.sh, in seat 0 at move 1 of round 1, exited with code 7',
    ]);
    expect([status, stderr.includes('second')]).toEqual([1, false]);
  });

  it('starts a program only once with --reuse, and lets it finish', async () => {
    const folder = folderWith({ 'bot.sh': `${shellBot(undefined, 'echo start >&2')} echo end > saved` });
    const { stderr } = await run(folder, `${TABLE} --games 2 --jobs 1 --reuse --seats`, 'exec:sh bot.sh,easy');
    expect([stderr.match(/start/g), readFileSync(join(folder, 'saved'), 'utf8')]).toEqual([['start'], 'end\n']);
  });
});

it('a tournament does not start if it would replace records', async () => {
  const folder = folderWith({ 'game-07.json': 'mine' });
  const refusal = { status: 1, stderr: expect.stringContaining('has records already, such as game-07.json') };
  expect(await run(folder, `${TABLE} --save .`)).toMatchObject(refusal);
  expect(filesIn(folder)).toEqual([['game-07.json', 'mine']]);
});
