import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { findGymnasium, lacks } from '../../../../scripts/programs.js';

vi.setConfig({ testTimeout: 120_000 });

describe('the command', () => {
  const run = (args, input) =>
    spawnSync(process.execPath, ['dist/main.js', 'env', ...args], { input, encoding: 'utf8' });

  it('answers each line with one line, as Windows writes them too, and ends with its input', () => {
    const input = '\ufeff{"op":"reset","seed":"a"}\r\nnonsense\r\n{"op":"draw"}\r\n{"op":"spec"}';
    const { stdout, status } = run(
      ['skip-bo', '--partners', '--seats', 'frog,agent,easy,human', '--teacher', 'owl'],
      input,
    );
    expect([
      status,
      ...stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ]).toMatchObject([
      0,
      { seat: 1, teacher: expect.any(Number) },
      { code: 'bad-request' },
      { text: expect.stringMatching(/hand \? [\s\S]*Agent 2 .* hand \d[\s\S]*Agent 4 /) },
      { agents: [1, 3], size: 1006, options: { partners: true } },
    ]);
  });

  it.each([
    ['--seats frog,owl', 'needs an agent'],
    ['--teacher human', '--teacher takes an opponent'],
    ['--seats agent', 'players'],
  ])('refuses %s before it reads a line', (args, message) => {
    expect(run(['skippity', ...args.split(' ')], '')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

// Left out and not skipped, since CI takes a skipped test for a failed one.
if (!lacks('gymnasium')) {
  describe('the examples in Python', () => {
    const python = findGymnasium();
    const options = {
      cwd: '../../examples/python',
      encoding: 'utf8',
      env: { ...process.env, PYTHONDONTWRITEBYTECODE: '1' },
    };
    const run = (...args) => execFileSync(python, args, options);

    it("pass Gymnasium's checker, and reward a win, a loss and an illegal action as the manual says", () => {
      const [, example] = /```python\n(.*?)```/s.exec(readFileSync('../../docs/learning.md', 'utf8'));
      const more = `
print("random play:", reward, terminated)
with gym.make("Skippity-v1", seats=["agent", "frog"], teacher=None) as env:
    before, info = env.reset(seed=1)
    after, *rest, info = env.step(info["action_mask"].argmin())
    print("illegal:", (before == after).all(), *rest, info["illegal"])
import check_gym`;
      expect(
        run('-c', example + more)
          .trim()
          .split('\n'),
      ).toEqual([
        'random play: -1.0 True',
        'illegal: True -0.01 False False True',
        expect.stringMatching(/^SkipBo-v1 passes .* 1.0$/),
        expect.stringMatching(/^Skippity-v1 passes .* 1.0$/),
      ]);
    });

    it('train a network, which then answers with a legal move', () => {
      const file = join(mkdtempSync(join(tmpdir(), 'weights-')), 'new', 'weights.npz');
      expect(run('train.py', '--steps=3', '--games=2', `--save=${file}`)).toMatch(/^Trained, .* of 2 games$/m);
      const { stdout } = spawnSync(process.execPath, ['dist/main.js', 'env', 'skip-bo'], {
        input: '{"op":"reset","seed":"a"}',
      });
      const move = execFileSync(python, ['trained_bot.py', file], { ...options, input: stdout });
      expect(JSON.parse(stdout).legal).toContain(move.trim());
    });
  });
}
