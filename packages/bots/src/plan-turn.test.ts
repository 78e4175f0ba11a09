// The built package, which thinks several times faster under the test runner than its sources do.
import { planTurn } from '@skiptable/bots';
import type { Game, Level } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';

const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
const MIXES = (['any', 'one'] as const).flatMap((opening) =>
  (['reshuffle', 'aside', 'restart'] as const).flatMap((completed) =>
    (['optional', 'required'] as const).map((discard) => ({ opening, completed, discard })),
  ),
);

/** Plays a game out, and holds each plan to the contract. */
function playOut(game: Game, start: unknown, levelAt: (seat: number, plans: number) => Level | number) {
  let state = start;
  for (let plans = 0; plans < 3000; plans++) {
    const outcome = game.outcome(state);
    if (outcome) return outcome;
    const seat = game.turn(state);
    const level = levelAt(seat, plans);
    const strength = typeof level === 'number' ? { skill: level } : { level };
    const moves = planTurn(game, game.view(state, seat), { ...strength, seed: 'bot' });
    const stops = moves.map((move) => {
      const step = game.play(state, move);
      state = step.state;
      // A pair's first stock may run out with nothing to turn up. A plan stops there all the same.
      const fromStock = /^p?s>/.test(game.formatMove(move));
      return fromStock || game.turn(state) !== seat || game.outcome(state) !== null || step.events.some(game.reveals);
    });
    expect(stops.indexOf(true)).toBe(Math.max(0, moves.length - 1));
  }
  throw new Error('The game did not end');
}

describe('whole games', () => {
  it.each([2, 3, 4])('Skippity for %i ends between the opponents that lapse', (players) => {
    const { state } = skippity.setup({ players, size: 8 }, 'lapses');
    expect(playOut(skippity, state, (seat) => [1, 2.5, 5, 3][seat]).winners).not.toEqual([]);
  });

  it.each(MIXES)('Skip-Bo with $opening, $completed, $discard ends between forgetful pairs', (rules) => {
    const { state } = skipBo.setup({ players: 4, partners: true, rules, stocks: [5, 6, 5, 6] }, 'lapses');
    expect(playOut(skipBo, state, (seat) => 1 + seat / 2).winners).toHaveLength(2);
  });

  it.each([
    [2, 10],
    [3, 10],
    [4, 10],
    [2, 8],
    [4, 8],
  ])('Skippity for %i on %i squares ends, with each plan one legal turn', (players, size) => {
    const { state } = skippity.setup({ players, size }, `deal ${players}`);
    // The expert is slow, so it takes only a few turns.
    const outcome = playOut(skippity, state, (_, plans) => LEVELS[plans % 16 === 11 ? 3 : plans % 3]);
    expect(Math.max(...outcome.scores)).toBeGreaterThan(0);
  });

  it.each(MIXES)('Skip-Bo with $opening, $completed, $discard is won at every level and size of table', (rules) => {
    for (const players of [2, 3, 4, 5, 6]) {
      // From mix to mix, each level comes to each size.
      const level = LEVELS[(players + MIXES.indexOf(rules)) % LEVELS.length];
      const { state } = skipBo.setup({ players, rules, stock: 10 }, `${level} ${players}`);
      expect(Math.max(...playOut(skipBo, state, () => level).scores)).toBeGreaterThan(0);
    }
  });

  it.each(MIXES)('Skip-Bo with $opening, $completed, $discard is won by a pair, with unequal stocks', (rules) => {
    for (const [i, level] of LEVELS.entries()) {
      const stocks = [5, 8, 9, 6, 5, 7].slice(0, i % 2 === MIXES.indexOf(rules) % 2 ? 4 : 6);
      const { state } = skipBo.setup({ players: stocks.length, partners: true, rules, stocks }, level);
      expect(playOut(skipBo, state, () => level).scores.filter((score) => score > 0)).toHaveLength(2);
    }
  });

  it.each(MIXES)('Skip-Bo with $opening, $completed, $discard ends when there is little to draw', (rules) => {
    for (const level of LEVELS.filter((_, i) => (i + (MIXES.indexOf(rules) >> 1)) % 2 === 0)) {
      const { state } = skipBo.setup({ players: 6, rules, stock: 22 }, level);
      expect(playOut(skipBo, state, () => level).winners).not.toEqual([]);
    }
  });
});

describe.each<Game>([skippity, skipBo])('$id', (game) => {
  const { state } = game.setup({}, 'deal');
  const view = game.view(state, 0);

  it.each(LEVELS)('%s repeats itself for the same view and seed', (level) => {
    const options = { level, seed: 'again' };
    expect(planTurn(game, game.view(state, 0), options)).toEqual(planTurn(game, view, options));
  });

  it('the seed varies the play', () => {
    const views = [...'abcd'].map((deal) => game.view(game.setup({}, deal).state, 0));
    const plans = (seed: string) => views.map((dealt) => planTurn(game, dealt, { level: 'easy', seed }));
    expect(plans('one')).not.toEqual(plans('two'));
  });

  it.each(LEVELS)('%s has a legal move even with no time', (level) => {
    expect(game.legalMoves(state)).toContainEqual(planTurn(game, view, { level, timeMs: 0 })[0]);
  });

  it.each([
    ['level', '{ "level": "genius" }'],
    ['level', 'null'],
    ['level', '{ "level": "genius", "skill": 3 }'],
    ['skill', '{ "skill": 0.9 }'],
    ['skill', '{ "level": "easy", "skill": 10.1 }'],
    ['skill', '{ "level": "easy", "skill": "3" }'],
    ['seed', '{ "level": "easy", "seed": 7 }'],
    ['timeMs', '{ "level": "easy", "timeMs": -1 }'],
  ])('a bad %s is refused by name: %s', (field, options) => {
    expect(() => planTurn(game, view, JSON.parse(options))).toThrow(
      expect.objectContaining({ code: 'bad-option', params: { field } }),
    );
  });

  it.each([null, {}])('%j is refused as a view', (junk) => {
    expect(() => planTurn(game, junk, { level: 'easy' })).toThrow(expect.objectContaining({ code: 'bad-position' }));
  });
});

it('a game with no bot is refused, naming those that have one', () => {
  const view = skippity.view(skippity.setup({}, 'deal').state, 0);
  expect(() => planTurn({ ...skippity, id: 'chess' }, view, { level: 'easy' })).toThrow(/skippity, skip-bo.*chess/);
});
