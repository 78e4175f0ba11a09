import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { memoryStore, nearlyWon, openApp, saved, seats } from '../../test/rig.js';
import stored from '../../test-data/store-format-1-house-rules.json';
import { newGame, savedGame } from '../app/routes.ts';
import { inOrder, withCount } from '../profile/setups.ts';

const BOARD = { game: 'skippity', seats: seats('human', 'human', 'human') };
const modeOf = (app) => app.session.value.mode;

it('a rematch moves the start on, and a game that is given up starts as it was asked for', async () => {
  const app = openApp();
  const next = (finished) => modeOf(app).again(app.session.value.table.record(), finished);
  await app.sitAt(newGame({ ...BOARD, options: { first: 'random' } }));
  expect(next(false).choice.options.first).toBe('random');
  await app.sitAt(newGame({ ...BOARD, options: { first: 1 } }));
  const firsts = [];
  while (firsts.length < 3) firsts.push((await app.sitAt(next(true))).table.record().rounds[0].first);
  expect(firsts).toEqual([2, 0, 1]);
});

it('a win with an expert partner counts against the rivals’ level', async () => {
  const table = { seats: seats('human', 'easy', 'expert', 'easy'), options: { partners: true, stocks: [5, 9, 5, 9] } };
  const { record, last } = nearlyWon(skipBo, table);
  const app = openApp();
  app.open(saved('pair', record));
  await app.play(last);
  const { against } = app.profile.of('skip-bo').statistics;
  expect([against('frog').won, against('owl').played]).toEqual([1, 0]);
});

describe('a setup', () => {
  const setup = {
    seats: seats('human', 'easy', 'hard', 'expert'),
    options: { stocks: [5, 10, 15, 20], first: 2, partners: true },
  };

  it.each([
    [[0, 2, 1, 3], { stocks: [5, 15, 10, 20], first: 1, partners: true }],
    [[0, 2, 3], { stocks: [5, 15, 20], first: 1 }],
    [[0, 1], { stocks: [5, 10], first: 0 }],
  ])('keeps the start and each handicap with its player, in the order %j', (order, options) => {
    expect(inOrder(skipBo, setup, order).options).toEqual(options);
  });

  it('cuts only the largest stocks, when six would need more than the deck', () => {
    const child = { ...setup, options: { stocks: [5, 30, 30, 30] } };
    expect(withCount(skipBo, child, 6).options.stocks).toEqual([5, 25, 25, 25, 25, 25]);
  });

  it('gives new seats the last handicap, and keeps a random start', () => {
    expect(withCount(skipBo, setup, 6).options).toEqual({ ...setup.options, stocks: [5, 10, 15, 20, 20, 20] });
    expect(withCount(skippity, { ...setup, options: { first: 'random' } }, 2).options).toEqual({ first: 'random' });
  });
});

it('opens stored settings, setups and saves that use the house rules', async () => {
  const app = openApp(memoryStore(stored));
  expect(app.profile.settings.now.value.taps).toBe('two');
  for (const game of ['skippity', 'skip-bo'])
    expect({ format: 1, ...app.profile.of(game).setup.load() }).toEqual(stored[`setup/${game}`]);
  app.open(savedGame(app.profile.of('skip-bo').saves.latest()));
  const { view } = (await app.phase('input')).update;
  expect([
    view.partners,
    view.players.map(({ stock }) => stock.length),
    view.builds.map(({ value }) => value),
  ]).toMatchInlineSnapshot(`
    [
      true,
      [
        0,
        11,
        14,
        13,
      ],
      [
        9,
        11,
        10,
        8,
      ],
    ]
  `);
  expect(app.texts()).toEqual([]);
});
