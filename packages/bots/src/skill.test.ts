import { createHash } from 'node:crypto';
import { LEVELS, skillOf } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { planTurn } from './index.ts';

const SKILLS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SEEDS = Array.from({ length: 40 }, (_, seed) => `seed ${seed}`);

const plan = (game, view, options) => planTurn(game, view, options).map(game.formatMove).join(' ');
const plans = (game, view, skill, seeds = SEEDS) => seeds.map((seed) => plan(game, view, { skill, seed }));
const count = (list, wanted) => list.filter((one) => one === wanted).length;

/** A digest of the first plans of a game. */
function playthrough(game, table, options, most) {
  const digest = createHash('sha256');
  let { state } = game.setup(table, 'playthrough');
  for (let made = 0; made < most && !game.outcome(state); made++) {
    for (const move of planTurn(game, game.view(state, game.turn(state)), { ...options, seed: `${made}` })) {
      digest.update(game.formatMove(move));
      state = game.play(state, move).state;
    }
  }
  return digest.digest('hex').slice(0, 8);
}

it.each(
  [
    [skippity, 'easy', '56b7e342'],
    [skippity, 'medium', '6ac1f77a'],
    [skippity, 'hard', '1b274d44'],
    [skipBo, 'easy', 'b579963a'],
    [skipBo, 'medium', '5f0769f0'],
    [skipBo, 'hard', '03573d1a'],
    [skipBo, 'expert', '02cb6402'],
  ].map(([game, level, digest]) => ({ game, level, skill: skillOf({ kind: level }), digest })),
)(
  'in $game.id, $level plays its stored game, and so does skill $skill whatever the level',
  ({ game, level, skill, digest }) => {
    const asked = [{ level }, { skill }, { skill, level: 'medium' }];
    expect(asked.map((options) => playthrough(game, {}, options, 30))).toEqual([digest, digest, digest]);
  },
);

describe('Skippity', () => {
  const table = (rows, captured) => ({
    board: [...Array(8 - rows.length).fill(''), ...rows].map((row) => row.padEnd(8, '.')),
    captured,
    turn: 0,
    chain: null,
  });
  const chain = table(['RO.Y.G'], ['', 'ROYGB']);
  const WHOLE = 'a1-c1 c1-e1 e1-g1';

  it('the weaker of the first opponents misses the rest of a chain more often, and none always does', () => {
    const seen = [1, 2, 3, 4].map((skill) => count(plans(skippity, chain, skill), WHOLE));
    expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
    expect([seen[0] > 0, seen[3]]).toEqual([true, SEEDS.length]);
    expect(new Set(plans(skippity, chain, 1))).toEqual(new Set([WHOLE, 'a1-c1 end']));
  });

  it('a fraction makes that part of its decisions as the next opponent would', () => {
    const seeds = Array.from({ length: 400 }, (_, seed) => `${seed}`);
    const [whole, near, far] = [3, 3.25, 3.75].map((skill) => count(plans(skippity, chain, skill, seeds), 'a1-c1 end'));
    expect([near / whole, far / whole]).toEqual([expect.closeTo(0.75, 0.7), expect.closeTo(0.25, 0.7)]);
  });

  it.each([
    ['one hop', table(['.RB'], ['ROYG', 'RROOYY']), 'b1-d1'],
    ['a chain', table(['.RO.B'], ['ROYG', 'RROOYYGG']), 'b1-d1 d1-f1'],
  ])('no opponent passes up %s that ends the game and wins it', (_, view, win) => {
    expect(new Set(SKILLS.flatMap((skill) => plans(skippity, view, skill, SEEDS.slice(0, 10))))).toEqual(
      new Set([win]),
    );
  });

  it.each(LEVELS)('%s takes a win when it is asked for by level', (level) => {
    const view = {
      board: ['....B.BG', 'R.......', '........', '........', 'G.......', '........', '..G....Y', 'R..O....'],
      captured: ['RRRRROOOOOOYYYYYYGGGGBBBB', 'RRRRROOOOOYYYYYGGGGGBBBBBB'],
      turn: 1,
      chain: null,
    };
    for (const seed of SEEDS) {
      const moves = planTurn(skippity, view, { level, seed });
      const end = moves.reduce((state, move) => skippity.play(state, move).state, skippity.fromPosition(view));
      expect(skippity.outcome(end)?.winners, seed).toEqual([1]);
    }
  });

  it('plays the same with an effort of 1 as with none', () => {
    // Here the choice depends on whether judgement is rounded.
    const view = {
      board: ['GOYRYRBG', 'GOBBGOBG', 'BOYRYB.R', 'YRR..R.O', 'ROB.O..G', 'O..BRYYG', 'GYG.BOYO', 'RYGORRBG'],
      captured: ['OYYG', 'BB'],
      turn: 1,
      chain: null,
    };
    const options = { skill: 2, seed: 'x' };
    expect(plan(skippity, view, options)).toBe(plan(skippity, view, { ...options, effort: 1 }));
  });

  it('of the hops that it has noticed, even Mouse takes the one that completes a set', () => {
    // Only the skipper in the corner can hop: over a blue one, or over a spare orange one.
    const view = table(['B', 'RO'], ['RROOOOYYGG', 'RROOYYGGBB']);
    expect(new Set(plans(skippity, view, 1))).toEqual(new Set(['a1-a3']));
  });
});

describe('Skip-Bo', () => {
  /** The stock's 5 is one card away, and the 4 lies on a discard pile. */
  const table = (under, hand = [9, 9, 11, 11, 12]) =>
    skipBo.view(
      skipBo.fromPosition({
        rules: { opening: 'one', completed: 'aside', discard: 'required' },
        draw:
          hand.length > 0
            ? Array(24)
                .fill(0)
                .map((_, i) => 1 + (i % 12))
            : [],
        aside: [],
        builds: [[1, 2, 3], [], [], []].map((cards) => ({ cards, value: cards.length })),
        players: [
          { stock: [...under, 5], hand, discards: [[], [4], [], []] },
          { stock: [7, 7, 7, 12], hand: [], discards: [[], [], [], []] },
        ],
        turn: 0,
        played: 0,
        passes: 0,
      }),
      0,
    );
  const WAY = 'd2>b1 s>b1';

  it('the weaker of the first opponents forgets a discard pile more often, and none always does', () => {
    const seen = [1, 2, 3, 4].map((skill) => count(plans(skipBo, table([8, 8, 8]), skill), WAY));
    expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
    expect([seen[0] > 0, seen[3]]).toEqual([true, SEEDS.length]);
  });

  it.each([
    ['when its last stock card is a card away', table([])],
    ['when it has no hand, and so no other move', table([8, 8, 8], [])],
  ])('no opponent forgets a pile %s', (_, view) => {
    expect(new Set(SKILLS.flatMap((skill) => plans(skipBo, view, skill, SEEDS.slice(0, 10))))).toEqual(new Set([WAY]));
  });

  it('even Mouse always plays a stock card that its hand can reach', () => {
    const moves = plans(skipBo, table([8, 8, 8], [4, 9, 11, 11, 12]), 1);
    expect(moves.filter((one) => !one.endsWith('s>b1'))).toEqual([]);
  });
});
