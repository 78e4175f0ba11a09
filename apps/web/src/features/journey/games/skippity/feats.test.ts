import { tally } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { seats } from '../../../../../test/rig.js';
import { skippityFeats } from './feats.ts';
import { layOut } from './lay-out.ts';

const EMPTY = '........';

function played(captured, moves) {
  const board = ['RR.R....', EMPTY, EMPTY, 'OO......', EMPTY, 'GG......', EMPTY, 'BR.O.O..'];
  const position = { board, captured, turn: 0, chain: null };
  const rounds = [{ seed: '1', first: 0, position, moves }];
  return { format: 1, game: 'skippity', options: {}, seats: seats('human', 'easy'), rounds };
}

const MOVES = ['a1-c1', 'c1-e1', 'e1-g1', 'a8-c8', 'c8-e8', 'a3-c3', 'a5-c5'];

it('measures each turn by itself, and the stacks at the end', () => {
  const record = played(['YYB', ''], MOVES);
  expect(skippityFeats(record, 0)).toMatchObject({
    chain: 3,
    colours: 2,
    gift: 2,
    sets: 1,
    skippers: 7,
    spare: 2,
    lead: 1,
  });
  expect(skippityFeats(record, 1)).toMatchObject({ chain: 2, colours: 1, gift: 3, sets: 0, lead: 0 });
});

it('counts a deficit only once the game is won', () => {
  const [won, lost] = [
    ['ROYYYBB', 'ROYGB'],
    ['', 'ROYGB'],
  ];
  expect(skippityFeats(played(won, MOVES), 0).setsBehind).toBe(1);
  expect(skippityFeats(played(won, MOVES.slice(0, -1)), 0).setsBehind).toBe(0);
  expect(skippityFeats(played(lost, MOVES), 0).setsBehind).toBe(0);
});

it.each([false, true])('takes a head start and boxed sets from the deal, with gaps %s', (gaps) => {
  const { board, captured } = layOut({ players: 3, first: 0, size: 8, start: 7, boxed: 1, gaps }, '1');
  expect(captured).toEqual(['RROOYGB', '', '']);
  expect(tally(board.join('')).counts).toEqual([9, 9, 10, 10, 10]);
  const inner = board.slice(2, 6).map((row) => row.slice(2, 6));
  expect(inner.join('').replaceAll('.', '').length < 12).toBe(gaps);
});
