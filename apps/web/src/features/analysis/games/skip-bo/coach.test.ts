import { skipBo } from '@skiptable/engine/skip-bo';
import { expect, it } from 'vitest';
import { speaking } from '../../../../../test/i18n.js';
import { phraseText } from '../../phrase.ts';
import { coach } from './coach.ts';

const { t } = await speaking();
const tell = (phrase) => phraseText(t, phrase);

/** One building pile shows 1, the mover has discarded a 6, and the next player's stock shows `theirs`. */
function why({ hand, stock = [12, 11], theirs = 10 }, played, better) {
  const state = skipBo.fromPosition({
    rules: { opening: 'one', completed: 'aside', discard: 'required' },
    draw: [7, 7, 7, 7, 7, 8, 8, 8, 8, 8],
    aside: [],
    builds: [{ cards: [1], value: 1 }, ...Array(3).fill({ cards: [], value: 0 })],
    players: [
      { stock, hand, discards: [[6], [], [], []] },
      { stock: [12, theirs], hand: [], discards: [[], [], [], []] },
    ],
    turn: 0,
    played: 0,
    passes: 0,
  });
  const moves = { played: played.split(' '), better: better.split(' ') };
  return tell(coach.why({ view: skipBo.view(state, 0), ...moves, names: ['You', 'Otter'] }).played);
}

it.each([
  [
    { hand: [2, 9], stock: [3] },
    'h9>d2',
    'h2>b1 s>b1',
    'The last stock card was within your reach, and with it the round.',
  ],
  [{ hand: [2, 9], stock: [12, 3] }, 'h9>d2', 'h2>b1 s>b1', 'You left the 3 on the stock, though you could reach it.'],
  [{ hand: [2, 9], theirs: 3 }, 'h2>b1 h9>d2', 'h9>d2', 'You left a pile ready for the 3 on the stock of Otter.'],
  [
    { hand: [2, 9], theirs: 5 },
    'h2>b1 h9>d2',
    'h9>d2',
    'You left a pile 2 cards short of the 5 on the stock of Otter.',
  ],
  [{ hand: [2, 3] }, 'h3>d2', 'h2>b1 h3>b1', 'You could have built your whole hand, and drawn a new one.'],
  [{ hand: ['W', 9] }, 'hW>b1 h9>d2', 'h9>d2', 'You spent a wild that you could have kept.'],
  [{ hand: [9], stock: [12, 2] }, 's>b1', 'h9>d2', 'You played the 2 from the stock too soon.'],
  [{ hand: ['W', 9] }, 'hW>d2', 'h9>d2', 'You discarded a wild, where the next discard would bury it.'],
  [{ hand: [5, 9] }, 'h9>d1', 'h9>d2', 'You buried the 6 under the 9.'],
  [{ hand: [2, 3, 9] }, 'h9>d2', 'h2>b1 h3>b1 h9>d2', 'You could have built 2 more cards.'],
  [{ hand: [2, 9] }, 'h2>b1 h9>d2', 'h9>d2', 'You built one card more than served you.'],
  [{ hand: [5, 9] }, 'h5>d2', 'h9>d2', 'You discarded the 5, where the 9 could go.'],
  [{ hand: [5, 9] }, 'h5>d2', 'h5>d1', 'You discarded the 5 on a pile that suited it less.'],
  [
    { hand: [1, 2, 9] },
    'h1>b2 h9>d2',
    'h2>b1 h9>d2',
    'You built as many cards, but not the same ones on the same piles.',
  ],
])('tells two turns apart: %#', (table, played, better, expected) => {
  expect(why(table, played, better)).toBe(expected);
});
