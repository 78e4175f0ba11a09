import { describe, expect, it } from 'vitest';
import { naming, refusal } from '../../test/refusal.ts';
import { skipBo } from './index.ts';

const empty = { cards: [], value: 0 };
const seat = (stock, hand, pile = []) => ({ stock, hand, discards: [pile, [], [], []] });

/** Far fewer than 162 cards. It shows all the twelves, six of the sevens, and one wild. */
const short = {
  rules: { opening: 'any', completed: 'reshuffle', discard: 'optional' },
  draw: [null, null],
  aside: [],
  builds: [empty, empty, empty, empty],
  players: [seat([null, 'W'], [7, 7, 7, 7, 7], Array(12).fill(12)), seat([null, 7], [null])],
  turn: 0,
  played: 0,
  passes: 0,
};
const sampled = (view, seed) => skipBo.toPosition(skipBo.sample(view, seed));

describe('a sample of a view', () => {
  it('gives a short position no more cards than it has', () => {
    expect(skipBo.view(skipBo.sample(short, 'a'), 0)).toEqual(short);
  });

  it('gives every hidden place each unseen card equally often', () => {
    const unseen = { 1: 12, 2: 12, 3: 12, 4: 12, 5: 12, 6: 12, 7: 6, 8: 12, 9: 12, 10: 12, 11: 12, W: 17 };
    const samples = Array.from({ length: 5000 }, (_, i) => sampled(short, `${i}`));
    const places = samples.map(({ draw, players: [own, other] }) => [
      ...draw,
      own.stock[0],
      other.stock[0],
      ...other.hand,
    ]);
    for (let place = 0; place < 5; place++) {
      const dealt = places.map((cards) => String(cards[place]));
      expect(new Set(dealt)).toEqual(new Set(Object.keys(unseen)));
      let chiSquare = 0;
      for (const [card, copies] of Object.entries(unseen)) {
        const expected = (samples.length * copies) / 143;
        chiSquare += (dealt.filter((one) => one === card).length - expected) ** 2 / expected;
      }
      // An even deal passes this 999 times in 1,000.
      expect(chiSquare).toBeLessThan(31.3);
    }
  });

  it('follows its seed, in the deal and in later shuffles', () => {
    const view = skipBo.view(skipBo.setup({}, 'deal').state, 0);
    expect(skipBo.sample(view, 'a')).toEqual(skipBo.sample(view, 'a'));
    expect(sampled(view, 'a')).not.toEqual(sampled(view, 'b'));

    const known = sampled(view, 'a');
    const finishing = { ...known, draw: known.draw.slice(20), players: [seat([1, 12], [1]), seat([2], [])] };
    const shuffled = (seed) => skipBo.play(skipBo.sample(finishing, seed), skipBo.parseMove('s>b1')).state;
    expect(skipBo.toPosition(shuffled('a')).draw).not.toEqual(skipBo.toPosition(shuffled('b')).draw);
  });

  it('keeps a card that is written into a hidden place, and shares no pile with the view', () => {
    const view = structuredClone({ ...short, draw: [null, 3] });
    const state = skipBo.sample(view, 'a');
    view.players[0].discards[0].pop();
    expect(skipBo.toPosition(state).draw[1]).toBe(3);
    expect(skipBo.toPosition(state).players[0].discards[0]).toHaveLength(12);
  });

  it.each([
    ['view', null],
    ['rules', { ...short, rules: undefined }],
    ['draw[1]', { ...short, draw: [null, 0] }],
    ['draw[0]', { ...short, draw: [undefined] }],
    ['aside[0]', { ...short, aside: [null] }],
    ['builds[1].cards[0]', { ...short, builds: [empty, { cards: [null], value: 1 }, empty, empty] }],
    ['players[1].stock[1]', { ...short, players: [short.players[0], seat([null, null], [])] }],
    ['players[1].hand', { ...short, players: [short.players[0], seat([1], Array(6).fill(null))] }],
    ['players[1].discards[0][0]', { ...short, players: [short.players[0], seat([1], [], [null])] }],
    ['view', { ...short, aside: [12] }],
    ['view', { ...short, draw: Array(141).fill(null) }],
    ['turn', { ...short, turn: 2 }],
  ])('is refused for a wrong %s', (field, view) => {
    expect(refusal(() => skipBo.sample(view, 'a'))).toMatchObject(naming('bad-position', field));
  });

  it('needs a seed', () => {
    expect(refusal(() => skipBo.sample(short))).toMatchObject(naming('bad-option', 'seed'));
  });
});
