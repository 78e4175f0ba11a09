import { planTurn } from '@skiptable/bots';
import { skipBoBot } from '@skiptable/bots/skip-bo';
import { skippityBot } from '@skiptable/bots/skippity';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { finish } from '../training/hard-games.js';

const review = (bot, view, played, level = 'hard') => finish(bot.review(view, played, { level, seed: 'review' }));

/** Each decision of a game that is played at random, with the moves up to the next turn or card turned up. */
function* decisions(game, options, most) {
  let { state } = game.setup(options, 'review');
  for (let count = 0, n = 0; count < most && !game.outcome(state); count++) {
    const [seat, played] = [game.turn(state), []];
    const view = game.view(state, seat);
    for (let open = true; open; ) {
      const legal = game.legalMoves(state);
      played.push(legal[(++n * 7919) % legal.length]);
      const step = game.play(state, played.at(-1));
      state = step.state;
      open = game.turn(state) === seat && !game.outcome(state) && !step.events.some(game.reveals);
    }
    yield { view, played };
  }
}

describe.each([
  [skippity, skippityBot, { players: 2 }],
  [skippity, skippityBot, { players: 4 }],
  [skipBo, skipBoBot, { rules: 'open' }],
  [skipBo, skipBoBot, { rules: 'classic', players: 3 }],
])('a review of game %#', (game, bot, options) => {
  it('finds nothing wrong with its own plan, and more wrong with random play than with medium', () => {
    let [random, medium] = [0, 0];
    for (const { view, played } of decisions(game, options, game.hides ? 40 : 12)) {
      const { loss, moves } = review(bot, view, played);
      const own = review(bot, view, moves);
      expect(own).toMatchObject({ loss: 0, chances: { played: own.chances.plan } });
      random += loss;
      medium += review(bot, view, planTurn(game, view, { level: 'medium' })).loss;
    }
    expect(random).toBeGreaterThan(1.5 * medium);
  });
});

it('counts a win that was thrown away as more than a set', () => {
  const board = ['YB........', ...Array(8).fill('..........'), 'GR........'];
  const view = { board, captured: ['ROYG', 'ROYG'], turn: 0, chain: null };
  const { moves, loss, chances } = review(skippityBot, view, [skippity.parseMove('a1-c1')], 'expert');
  expect(moves.map(skippity.formatMove)).toEqual(['a10-c10']);
  expect(loss).toBeGreaterThan(1);
  expect(chances.plan[0]).toBeGreaterThan(0.9);
  expect(chances.played[0]).toBeLessThan(0.1);
});

it('refuses Skip-Bo moves that were not legal', () => {
  const view = skipBo.view(skipBo.setup({}, 'review').state, 0);
  expect(() => review(skipBoBot, view, [skipBo.parseMove('d1>b1')])).toThrow(/d1>b1, which is not legal/);
});
