import { planTurn } from '@skiptable/bots';
import { skipBoBot } from '@skiptable/bots/skip-bo';
import { skippityBot } from '@skiptable/bots/skippity';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { finish, hardGame } from '../training/hard-games.js';

afterEach(() => vi.unstubAllGlobals());

const sum = (numbers) => numbers.reduce((a, b) => a + b);
const dealt = (game, options) => game.view(game.setup(options, 'chances').state, 0);

describe.each([
  [skippity, skippityBot, { players: 2, size: 8 }],
  [skippity, skippityBot, { players: 3, size: 8 }],
  [skippity, skippityBot, { players: 4, size: 8 }],
  [skipBo, skipBoBot, { rules: 'classic', stock: 10 }],
  [skipBo, skipBoBot, { players: 5, stock: 10, completed: 'restart' }],
  [skipBo, skipBoBot, { players: 6, stock: 10, partners: true }],
])('the chances at table %#', (game, bot, options) => {
  it('sum to 1, repeat themselves, and come round to the winner', () => {
    const { views, shares } = hardGame(game, options, 'chances');
    for (const view of views.filter((_, i) => i % 9 === 0)) {
      const chances = finish(bot.chances(view));
      expect(chances).toHaveLength(options.players ?? 2);
      expect(sum(chances)).toBeCloseTo(1, 9);
      expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
    }
    expect(finish(bot.chances(views[1], { seed: 'any' }))).toEqual(finish(bot.chances(views[1], { seed: 'any' })));
    const last = finish(bot.chances(views.at(-1)));
    expect(sum(last.filter((_, seat) => shares[seat] > 0))).toBeGreaterThan(0.8);
  });
});

it('gives the first player an edge under the open rules, and none under the classic', () => {
  const opening = (rules) => {
    const views = Array.from({ length: 60 }, (_, n) =>
      skipBo.view(skipBo.setup({ rules, stock: 20 }, `${n}`).state, 0),
    );
    return sum(views.map((view) => finish(skipBoBot.chances(view))[0])) / views.length;
  };
  expect(opening('classic')).toBeCloseTo(0.5, 1);
  expect(opening('open')).toBeGreaterThan(0.64);
});

it.each(['classic', 'open'])('favours the shorter stock under the %s rules, and splits a pair’s chance', (rules) => {
  const chances = (options) => finish(skipBoBot.chances(dealt(skipBo, { rules, ...options })));
  expect(chances({ stocks: [5, 25] })[0]).toBeGreaterThan(0.9);
  expect(chances({ stocks: [25, 5] })[0]).toBeLessThan(0.2);
  expect(chances({ players: 3, stocks: [25, 25, 5] })[2]).toBeGreaterThan(0.7);
  const [first, second, third, fourth] = chances({ players: 4, partners: true, stocks: [20, 5, 20, 5] });
  expect([third, fourth]).toEqual([first, second]);
  expect(second).toBeGreaterThan(0.4);
});

it('weighs a Skippity view in the middle of a chain, and refuses a finished game', () => {
  const board = ['..RB.Y....', ...Array(9).fill('..........')];
  const view = { board, captured: ['ROG', 'ROYG'], turn: 0, chain: 'c10' };
  expect(finish(skippityBot.chances(view))).toEqual([1, 0]);
  const over = { ...view, board: Array(10).fill('..........'), chain: null };
  expect(() => finish(skippityBot.chances(over))).toThrow(/over/);
});

it('refuses a Skip-Bo view that is not the mover’s, and an effort out of range', () => {
  const { state } = skipBo.setup({}, 'chances');
  expect(() => finish(skipBoBot.chances(skipBo.view(state, 1)))).toThrow(/mover/);
  for (const effort of [0, 1.5, '1']) {
    expect(() => planTurn(skipBo, skipBo.view(state, 0), { level: 'easy', effort })).toThrow(/^effort must be/);
  }
});

it('reviews alike in a browser whose logarithms differ in their last bit', () => {
  const views = [2, 3].flatMap((players) => hardGame(skippity, { players, size: 8 }, 'bits').views.slice(3, 7));
  const options = { level: 'expert', effort: 0.005 };
  const reviews = () =>
    views.map((view) => {
      const { moves, loss } = finish(skippityBot.review(view, planTurn(skippity, view, { skill: 1 }), options));
      return { moves, loss };
    });
  const here = reviews();
  const nudged = (exact) => (x) => exact(x) * (1 + Number.EPSILON);
  vi.stubGlobal('Math', Object.assign(Object.create(Math), { exp: nudged(Math.exp), log: nudged(Math.log) }));
  expect(reviews()).toEqual(here);
});
