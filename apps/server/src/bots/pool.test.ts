import { execFileSync } from 'node:child_process';
import { skippity } from '@skiptable/engine/skippity';
import { expect, it, onTestFinished } from 'vitest';
// The built one, since a thread needs JavaScript.
import { botPool, expertTimeLimit } from '../../dist/bots/pool.js';

const view = skippity.view(skippity.setup({}, 'pool').state, 0);
const question = (level, more) => ({ game: 'skippity', players: 2, view, level, seed: '', ...more });

it('answers an easy bot before ten experts who asked first, and goes on after a question that fails', async () => {
  const pool = botPool(1);
  onTestFinished(() => pool.close());
  await expect(pool.think(question('easy', { view: null }))).rejects.toThrow();
  const order = [];
  const ask = (level) => pool.think(question(level)).then((moves) => order.push(moves.length > 0 && level));
  const asked = [...Array(10).fill('expert'), 'easy'].map(ask);
  expect(pool.queued()).toEqual({ quick: 1, expert: 10 });
  await Promise.all(asked);
  expect(order).toEqual(['easy', ...Array(10).fill('expert')]);
});

it('queues a bot by its skill, whatever its level', async () => {
  const pool = botPool(1);
  onTestFinished(() => pool.close());
  const asked = [question('expert', { skill: 8 }), question('expert', { skill: 1 }), question('hard', { skill: 9.1 })];
  const answers = asked.map(pool.think);
  expect(pool.queued()).toEqual({ quick: 2, expert: 1 });
  await Promise.all(answers);
});

it('gives an expert less time the longer the queue is, and never more than it would take', () => {
  expect([0, 1, 9, 999].map((ahead) => expertTimeLimit(question('expert'), ahead))).toEqual([undefined, 500, 100, 10]);
  expect([1, 19].map((ahead) => expertTimeLimit(question('expert', { players: 4 }), ahead))).toEqual([undefined, 50]);
});

it('lets somebody with one table go ahead of somebody with many', async () => {
  const [pool, order] = [botPool(1), []];
  const ask = (asker) => pool.think(question('easy'), asker).then(() => order.push(asker));
  await Promise.all([...Array(20).fill('many'), 'one'].map(ask));
  await pool.close();
  expect(order.indexOf('one')).toBe(1);
});

it('has threads that cannot `require` an ES module, since Node aborts if one is ended in the middle of that', () => {
  const report = `import { writeSync } from 'node:fs';
    import { isMainThread } from 'node:worker_threads';
    if (!isMainThread) writeSync(1, String(process.features.require_module));`;
  const script = `import('./dist/bots/pool.js').then(({ botPool }) => {
    const pool = botPool(1);
    pool.think(${JSON.stringify(question('easy'))}).then(pool.close);
  })`;
  const said = execFileSync(process.execPath, ['--eval', script], {
    cwd: new URL('../..', import.meta.url),
    env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(report)}` },
    encoding: 'utf8',
  });
  expect(said).toBe('false');
});
