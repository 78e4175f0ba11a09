import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { rig } from '../../test/rig.js';
import { centre } from '../art/geometry.ts';
import { skipBoDrawing } from '../skip-bo/index.ts';
import { skippityDrawing } from '../skippity/index.ts';

const seat = (stock, hand = [], discards = [[], [], [], []]) => ({ stock, hand, discards });

function cards(values, players, more = {}) {
  const builds = values.map((value) => ({ cards: value ? [value] : [], value }));
  const position = { rules: 'classic', draw: [], aside: [], builds, players, turn: 0, played: 0, passes: 0, ...more };
  return Object.assign(rig(skipBo, skipBoDrawing, skipBo.fromPosition(position)), { quick: true });
}

function board(rows, quick = true) {
  const position = {
    board: [...Array(8 - rows.length).fill('........'), ...rows],
    captured: ['', ''],
    turn: 0,
    chain: null,
  };
  return Object.assign(rig(skippity, skippityDrawing, skippity.fromPosition(position)), { quick });
}

function answer(table) {
  // Until the host shows the hop, the next one waits.
  table.controls.goOn();
  table.frame = table.frameAfter(table.sent);
  table.controls.goOn();
}

describe('one tap on a card', () => {
  const mine = seat([9, 8], [4, 7, 11, 'W'], [[4], ['W'], [], []]);
  const table = (values = [3, 7, 3, 0], more = {}) => cards(values, [mine, seat([5])], more);

  it.each([
    ['s', 's>b2'],
    ['h4', 'h4>b1'],
    ['d1', 'd1>b1'],
  ])('builds %s, whose piles all show the same', (source, move) => {
    const quick = table();
    quick.tap(source);
    expect(quick.sent).toEqual([move]);
  });

  it.each([
    ['a wild', 'hW', table([3, 3, 3, 3])],
    ['a discarded wild', 'd2', table([3, 3, 3, 3])],
    ['a card that fits nowhere', 'h11', table()],
    ['a card that could go on a pile or open a slot', 'h4', table(undefined, { rules: 'open' })],
    ['a card that a hint says to discard', 'h4', Object.assign(table(), { advised: 'h4>d2' })],
    ['anything, without quick play', 's', Object.assign(table(), { quick: false })],
  ])('only picks %s', (_, source, quick) => {
    quick.tap(source);
    expect([quick.sent, quick.picked()]).toEqual([[], source]);
  });

  describe('on a stock that does not fit yet', () => {
    const withCards = (hand, discards = [], values = [3, 9, 9, 3]) =>
      cards(values, [seat([2, 7], hand, [discards, [], [], []]), seat([5])]);

    it('builds the one run that leads up to it', () => {
      const quick = withCards([4, 6, 'W'], [5]);
      expect([...quick.controls.read().marks.quick]).toEqual(['s']);
      quick.tap('s');
      while (quick.controls.hasMore()) answer(quick);
      expect(quick.sent).toEqual(['h4>b1', 'd1>b1', 'h6>b1', 's>b1']);
    });

    it.each([
      ['needs a wild', withCards([4, 6, 'W'])],
      ['could take a card from the hand or from a pile', withCards([4, 5, 6], [5])],
      ['could start on either of two piles', withCards([4, 5, 6], [], [3, 4, 9, 9])],
    ])('only picks it if the run %s', (_, quick) => {
      quick.tap('s');
      expect([quick.sent, quick.picked()]).toEqual([[], 's']);
    });
  });

  it('puts a picked card on a discard pile whose own top card could be built', () => {
    const quick = table();
    quick.tap('h11', 'd1');
    expect(quick.sent).toEqual(['h11>d1']);
  });

  it('leaves a card that could be built to be discarded: by a drag, or after Discard for one move', () => {
    const quick = table();
    quick.drag('h4', centre(quick.spot('d3').rect));
    quick.controls.toggleCareful();
    expect([...quick.controls.read().marks.movable]).toEqual(['hand0', 'hand1', 'hand2', 'hand3']);
    quick.tap('h4', 'd4', 'h4');
    expect(quick.sent).toEqual(['h4>d3', 'h4>d4', 'h4>b1']);
  });

  it('builds from the partner’s piles, which take no discard, and never from a rival’s', () => {
    const theirs = () => seat([4], [], [[], [8], [], []]);
    const quick = cards([3, 7, 0, 0], [mine, theirs(), theirs(), theirs()], { partners: true });
    quick.tap('p2-s', 'p2-d2', 'h11', 'p2-d1', 'p1-s');
    expect([quick.sent, quick.controls.read().peek]).toEqual([['ps>b1', 'pd2>b2', '?h11>pd1'], 1]);
  });
});

describe('on the board', () => {
  /** The skipper on a1 can go c1, e1, e3, or c1, c3, e3. */
  const FORK = ['...Y....', '..G.O...', 'BR.R....'];

  it('one tap on a square that only one skipper can reach hops there, and any other does nothing', () => {
    const quick = board(['G.......', 'O.......', '.RB.....', '........', '.....YG.']);
    quick.tap('a3');
    expect([quick.sent, [...quick.controls.read().marks.quick].sort()]).toEqual([[], ['a6', 'd3', 'e1', 'h1']]);
    quick.tap('h1');
    expect(quick.sent).toEqual(['f1-h1']);
  });

  it('a picked skipper shows how far it could go', () => {
    const table = board(FORK, false);
    table.tap('a1');
    const { marks, turn } = table.controls.read();
    expect([[...marks.targets], Object.fromEntries(marks.further), turn.longest]).toEqual([
      ['c1'],
      { c3: 2, e1: 2, e3: 3 },
      5,
    ]);
  });

  it('a tap further on plays the chain if there is one shortest way, and never chooses between two', () => {
    const [near, far] = [board(FORK), board(FORK)];
    near.tap('a1', 'c3');
    far.tap('a1', 'e3');
    expect([near.sent, near.controls.hasMore(), far.sent, far.picked()]).toEqual([['a1-c1'], true, ['?'], 'a1']);
  });

  function draw(table, ...squares) {
    const from = table.spot('a1');
    const points = squares.map((square) => centre(table.spot(square).rect));
    for (const point of points) table.controls.drag(from, point);
    const before = [...table.sent];
    table.controls.drop(from, points.at(-1));
    return before;
  }

  it.each([
    ['a1 c1 c3 e3', 'a1-c1 c1-c3 c3-e3'],
    ['a1 c1 c3 c1 e1 e3', 'a1-c1 c1-e1 e1-e3'],
    ['a1 c1 c3 e3 e1 c1', 'a1-c1 c1-c3 c3-e3 e3-e1 e1-c1'],
    ['a1 c1 e1 c1', 'a1-c1'],
  ])('a drag over %s plays %s, and only once it is let go', (squares, moves) => {
    const table = board(FORK, false);
    expect(draw(table, ...squares.split(' '))).toEqual([]);
    while (table.controls.hasMore()) answer(table);
    expect(table.sent.join(' ')).toBe(moves);
  });

  it('a chain that is let go elsewhere plays nothing', () => {
    const table = board(FORK, false);
    draw(table, 'a1', 'c1', 'c3', 'h8');
    expect(table.sent).toEqual(['?a1-h8']);
  });

  it('the rest of a chain is dropped if the host no longer offers it', () => {
    const table = board(FORK, false);
    draw(table, 'a1', 'c1', 'c3');
    table.frame = table.frameAfter([]);
    table.controls.goOn();
    expect([table.sent, table.controls.hasMore()]).toEqual([['a1-c1'], false]);
  });
});
