// Trained models depend on every figure here. Whoever changes one gives that game's layout a new version.
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { encoding } from './index.ts';

/** For each part, its counts that are not 0, by their place in each of its dimensions. */
function partsOf({ layout, observe, counts }, view, seat) {
  const [observation, whole] = [observe(view, seat), counts(view, seat)];
  const parts = Object.entries(layout).map(([name, { start, shape, most }]) => {
    const places = shape.reduce((rows, n) => rows.flatMap((row) => [...Array(n).keys()].map((i) => [...row, i])), [[]]);
    const numbers = places.map((place, i) => [place.join(), whole[start + i]]);
    expect(places.map((_, i) => observation[start + i])).toEqual(numbers.map(([, n]) => Math.fround(n / most)));
    return [name, Object.fromEntries(numbers.filter(([, number]) => number !== 0))];
  });
  return Object.fromEntries(parts);
}

const startsOf = ({ layout }) => Object.entries(layout).map(([name, { start, most }]) => `${name} ${start}/${most}`);

describe('version 1 of Skippity', () => {
  it.each([
    [10, 321, 'a10-c10 a10-a8 b10-d10 b10-b8 c10-e10 c10-c8 c10-a10', 'j1-j3 j1-h1 end'],
    [8, 193, 'a8-c8 a8-a6 b8-d8 b8-b6 c8-e8 c8-c6 c8-a8', 'h1-h3 h1-f1 end'],
  ])('lists the hops on %i squares in reading order', (size, count, first, last) => {
    const { actions, version } = encoding(skippity, { size });
    expect([version, actions.length, new Set(actions).size]).toEqual([1, count, count]);
    expect([actions.slice(0, 7).join(' '), actions.slice(-3).join(' ')]).toEqual([first, last]);
  });

  it('puts each thing in its place', () => {
    const board = ['.RB.....', ...Array(6).fill('........'), '.......G'];
    const view = { board, captured: ['RR', 'ROYGBB', ''], turn: 2, chain: 'b8' };
    const coded = encoding(skippity, { players: 3, size: 8 });
    expect(partsOf(coded, view, 1)).toEqual({
      board: { '0,0,1': 1, '4,0,2': 1, '3,7,7': 1 },
      chain: { '0,1': 1 },
      captured: { '0,0': 1, '0,1': 1, '0,2': 1, '0,3': 1, '0,4': 2, '2,0': 2 },
      sets: { 0: 1 },
      turn: { 1: 1 },
    });
    expect([startsOf(coded).join(), coded.size]).toEqual([
      'board 0/1,chain 320/1,captured 384/12,sets 399/12,turn 402/1',
      405,
    ]);
  });
});

describe('version 1 of Skip-Bo', () => {
  it('lists the same moves first under every rule', () => {
    const { actions, version } = encoding(skipBo, { players: 4, partners: true });
    const some = [0, 1, 4, 20, 71, 72, 123, 124, 125, 145, 146, 385, 672].map((action) => actions[action]);
    expect([version, some.join(' ')]).toEqual([
      1,
      's>b1 s>b2 d1>b1 h1>b1 hW>b4 h1>d1 hW>d4 end ps>b1 s>b1=1 s>b1=2 hW>b1=1 pd4>b4=12',
    ]);
    expect(encoding(skipBo, { rules: 'classic' }).actions).toEqual(actions.slice(0, 125));
  });

  it.each([
    [{ rules: 'classic' }, 125],
    [{ rules: 'classic', partners: true }, 145],
    [{ rules: 'classic', opening: 'any' }, 413],
    [{ partners: true }, 673],
  ])('has no action that %j never allows', (chosen, count) => {
    const options = { players: 4, ...chosen };
    const dealt = skipBo.toPosition(skipBo.setup(options, '').state);
    /** The mover and the partner have this card everywhere, and all the building piles show this value. */
    function movesWith(card, value) {
      const cards = Array.from({ length: value }, (_, i) => i + 1);
      const laden = { stock: [card], hand: [card], discards: Array(4).fill([card]) };
      const bare = { stock: [card === 12 ? 'W' : 12], hand: [], discards: Array(4).fill([]) };
      const players = [laden, bare, laden, bare];
      const position = { ...dealt, draw: [], builds: Array(4).fill({ cards, value }), players };
      const ended = { ...position, played: 1, players: players.with(0, bare) };
      return [position, ended].flatMap((one) => skipBo.legalMoves(skipBo.fromPosition(one)).map(skipBo.formatMove));
    }
    const numbers = Array.from({ length: 12 }, (_, i) => movesWith(i + 1, i));
    const possible = new Set([...numbers.flat(), ...movesWith('W', 0), ...movesWith('W', 1)]);
    expect(encoding(skipBo, options).actions.toSorted()).toEqual([...possible].sort());
    expect(possible.size).toBe(count);
  });

  it('puts each thing in its place', () => {
    const empty = { cards: [], value: 0 };
    const view = {
      rules: { opening: 'any', completed: 'aside', discard: 'optional' },
      draw: [null, null, null],
      aside: [2, 2],
      builds: [empty, { cards: [4, 'W'], value: 5 }, empty, empty],
      players: [
        { stock: [null, 3], hand: [null], discards: [[], [], [], [12]] },
        { stock: [null, null, 11], hand: [6, 6, 'W'], discards: [[1, 10, 9, 8, 7], [], [], []] },
      ],
      turn: 1,
      played: 2,
      passes: 1,
    };
    const coded = encoding(skipBo);
    expect(partsOf(coded, view, 1)).toEqual({
      hand: { 5: 2, 12: 1 },
      builds: { '0,0': 1, '1,5': 1, '2,0': 1, '3,0': 1 },
      buildSizes: { 1: 2 },
      stocks: { '0,10': 1, '1,2': 1 },
      stockSizes: { 0: 3, 1: 2 },
      handSizes: { 0: 3, 1: 1 },
      discards: { '0,0,0,6': 1, '0,0,1,7': 1, '0,0,2,8': 1, '0,0,3,9': 1, '1,3,0,11': 1 },
      discardSizes: { '0,0': 5, '1,3': 1 },
      unseen: { ...[11, 10, 11, 11, 12, 10, 11, 11, 11, 11, 11, 11, 16] },
      aside: { 1: 2 },
      drawSize: { 0: 3 },
      played: { 0: 1 },
      passes: { 0: 1 },
      turn: { 0: 1 },
    });
    expect([startsOf(coded).join(), coded.size]).toEqual([
      'hand 0/5,builds 13/1,buildSizes 61/11,stocks 65/1,stockSizes 91/30,handSizes 93/5,discards 95/1,' +
        'discardSizes 511/162,unseen 519/18,aside 532/18,drawSize 545/162,played 546/1,passes 547/2,turn 548/1',
      550,
    ]);
  });
});
