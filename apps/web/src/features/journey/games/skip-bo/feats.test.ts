import { expect, it } from 'vitest';
import { seats } from '../../../../../test/rig.js';
import { skipBoFeats } from './feats.ts';

const CLASSIC = { opening: 'one', completed: 'aside', discard: 'required' };
const player = (stock, hand = [], discard = []) => ({ stock, hand, discards: [discard, [], [], []] });
const pile = (value) => ({ cards: Array.from({ length: value }, (_, i) => i + 1), value });

function played(players, moves, more = {}) {
  const [draw, builds] = [[...Array(10).fill(9), ...Array(10).fill(8)], [11, 11, 0, 0].map(pile)];
  const position = { rules: CLASSIC, draw, aside: [], builds, players, turn: 0, played: 0, passes: 0, ...more };
  const table = seats('human', ...players.slice(1).map(() => 'easy'));
  return {
    format: 1,
    game: 'skip-bo',
    options: { players: players.length },
    seats: table,
    rounds: [{ seed: '1', first: 0, position, moves }],
  };
}

it('measures one turn apart from the whole game', () => {
  const players = [player([4, 2, 1], [12], [3, 12]), player([7, 7, 7, 7])];
  const moves = ['h12>b1', 'd1>b2', 's>b3', 's>b3', 'h8>d2', 'h8>d1', 'd1>b3', 's>b3'];
  expect(skipBoFeats(played(players, moves), 0)).toEqual({
    ...{ run: 2, cards: 4, wholePiles: 2, turns: 2, piles: 2, hands: 1, discards: 2, borrowed: 0 },
    ...{ ahead: 4, cardsBehind: 0, pairWins: 0 },
  });
  const open = played(players, moves, { rules: { ...CLASSIC, opening: 'any' } });
  expect(skipBoFeats(open, 0)).toMatchObject({ piles: 2, wholePiles: 0 });
});

it('counts a comeback from beyond the handicap, and only for the winner', () => {
  const record = played(
    [player([6, 5, 4, 3], [7, 7]), player([7, 2, 1])],
    ['h7>d1', 's>b3', 's>b3', 'h8>d1', ...Array(4).fill('s>b3')],
  );
  expect([0, 1].map((seat) => skipBoFeats(record, seat).cardsBehind)).toEqual([2, 0]);
});

it('counts a pair’s stocks together', () => {
  const players = [player([1], [7]), player([7, 7]), player([3], [], [2]), player([7])];
  const feats = skipBoFeats(played(players, ['s>b3', 'pd1>b3', 'ps>b3'], { partners: true }), 0);
  expect(feats).toMatchObject({ borrowed: 2, run: 2, ahead: 3, pairWins: 1 });
});
