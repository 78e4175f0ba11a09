import { expect, it } from 'vitest';
import { naming, refusal } from '../../test/refusal.ts';
import { skipBo } from './index.ts';

const player = (stock, hand) => ({ stock, hand, discards: [[], [], [], []] });
const mover = (stock, hand) => ({ players: [player(stock, hand), player([8, 7], [9, 9])] });
const pile = (cards, value) => ({ builds: [{ cards, value }, ...Array(3).fill({ cards: [], value: 0 })] });
const open = { opening: 'any', completed: 'reshuffle', discard: 'optional' };
const classic = { opening: 'one', completed: 'aside', discard: 'required' };
const position = {
  rules: open,
  draw: [1, 2],
  aside: [],
  ...pile([10, 'W'], 11),
  ...mover([3, 12], [5, 'W']),
  turn: 0,
  played: 0,
  passes: 0,
};
const stateOf = (changes) => skipBo.fromPosition({ ...position, ...changes }, 'seed');
const play = (changes, text) => skipBo.play(stateOf(changes), skipBo.parseMove(text));

it('the defaults are two players, open rules, and a stock of 30, or 20 for five and six', () => {
  expect(skipBo.resolveOptions()).toEqual({ players: 2, first: 0, stock: 30, rules: open });
  expect([4, 5, 6].map((players) => skipBo.resolveOptions({ players }).stock)).toEqual([30, 20, 20]);
  expect(skipBo.resolveOptions({ rules: 'classic' }).rules).toEqual(classic);
});

it('the deal uses the whole deck, and only the first player draws a hand', () => {
  const { draw, players } = skipBo.toPosition(skipBo.setup({ players: 3, first: 1, stock: 10 }, 'deal').state);
  expect(players.map(({ stock, hand }) => `${stock.length}+${hand.length}`)).toEqual(['10+0', '10+5', '10+0']);
  const cards = [draw, ...players.flatMap(({ stock, hand }) => [stock, hand])].flat();
  const counts = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 'W'].map(
    (kind) => cards.filter((card) => card === kind).length,
  );
  expect(counts).toEqual([...Array(12).fill(12), 18]);
});

it('the events of the deal show a spectator the stock tops and no other card', () => {
  const { state, events } = skipBo.setup({ stock: 10 }, 'deal');
  expect(events.map((event) => skipBo.redact(event, null))).toEqual([
    { type: 'start', players: 2, rules: open },
    { type: 'shuffle', count: 162 },
    { type: 'deal', stock: 10 },
    ...skipBo.view(state, null).players.map(({ stock }, seat) => ({ type: 'reveal', seat, card: stock[9] })),
    { type: 'turn', seat: 0 },
    { type: 'draw', seat: 0, cards: [null, null, null, null, null] },
  ]);
});

it('a seat sees its own hand and each stock top', () => {
  expect(skipBo.view(stateOf({}), 1)).toEqual({
    ...position,
    draw: [null, null],
    players: [player([null, 12], [null, null]), player([null, 7], [9, 9])],
  });
});

it.each([
  ['s>b1', 'build complete shuffle reveal', {}],
  ['s>b1', 'build complete shuffle over', mover([12], [])],
  ['h12>b1', 'build complete draw shuffle draw', { rules: classic, ...mover([3], [12]) }],
  ['h5>d1', 'discard turn draw', mover([3], [5])],
  ['end', 'pass turn over', { rules: classic, passes: 1, ...mover([3], []) }],
])('%s can lead to the events %s', (text, types, changes) => {
  expect(play(changes, text).events.map(({ type }) => type)).toEqual(types.split(' '));
});

it('the order in which a position lists a hand or the cards aside changes nothing', () => {
  const listed = (hand, aside) => ({ rules: classic, draw: [], aside, ...mover([3], hand) });
  const [one, other] = [listed([5, 'W'], [1, 2, 3, 4, 5, 6]), listed(['W', 5], [6, 5, 4, 3, 2, 1])];
  expect(play(other, 'h5>d1').events).toEqual(play(one, 'h5>d1').events);
  expect(skipBo.legalMoves(stateOf(other))).toEqual(skipBo.legalMoves(stateOf(one)));
});

it('the seed given with a position drives its next shuffle', () => {
  const draw = [1, 2, 3, 4, 5, 6, 7, 8];
  const shuffled = (seed) =>
    skipBo.toPosition(skipBo.play(skipBo.fromPosition({ ...position, draw }, seed), skipBo.parseMove('s>b1')).state);
  expect(shuffled('a')).toEqual(shuffled('a'));
  expect(shuffled('a')).not.toEqual(shuffled('b'));
});

it.each([
  ['h7>b2', 'not-in-hand', { card: 7 }, {}],
  ['d1>b2', 'empty-pile', {}, {}],
  ['h5>b1', 'wrong-number', { needs: 12 }, {}],
  ['h5>b2', 'opens-with-one', {}, { rules: classic }],
  ['hW>b2', 'number-needed', {}, {}],
  ['hW>b1=12', 'number-not-allowed', {}, {}],
  ['hW>b2=1', 'number-not-allowed', {}, { rules: classic }],
  ['s>d1', 'only-hand-discards', {}, {}],
  ['end', 'must-play', {}, {}],
  ['end', 'must-discard', {}, { rules: classic, played: 1 }],
  ['end', 'must-build', {}, mover([12], [])],
  ['h5>d1', 'game-over', {}, { passes: 2 }],
])('%s is refused as %s', (text, code, params, changes) => {
  expect(refusal(() => play(changes, text))).toEqual({ code, params, message: expect.any(String) });
});

it.each([
  ['players', { players: 7 }],
  ['first', { players: 3, first: 3 }],
  ['stock', { stock: 9 }],
  ['stock', { stock: 31 }],
  ['stock', { stock: '20' }],
  ['rules', { rules: 'house' }],
  ['rules', { rules: null }],
  ['rules.opening', { rules: { ...open, opening: 'two' } }],
  ['rules.completed', { rules: { opening: 'any' } }],
  ['stocks', { stocks: 20 }],
])('bad options name %s: %j', (field, options) => {
  expect(refusal(() => skipBo.setup(options, ''))).toMatchObject(naming('bad-option', field));
});

it('a seed that is not text is named', () => {
  expect(refusal(() => skipBo.setup({}, 7))).toMatchObject(naming('bad-option', 'seed'));
});

it.each([
  [4, 30],
  [5, 27],
  [6, 22],
])('too large a stock for %i players is refused, naming %i as the largest', (players, most) => {
  expect(skipBo.resolveOptions({ players, stock: most }).stock).toBe(most);
  for (const stock of [most + 1, 40]) {
    expect(refusal(() => skipBo.setup({ players, stock }, ''))).toMatchObject({
      params: { field: 'stock', most },
      message: expect.stringContaining(`${most}`),
    });
  }
});

it.each(['', 's', 's>b5', 'd0>b1', 'h13>b1', 'h1 2>b1', 'hW>b1=13', 'hW>d1=5', 'b1>b2', 7])(
  '%j is not a move',
  (text) => {
    expect(refusal(() => skipBo.parseMove(text))).toMatchObject(naming('bad-move', 'move'));
  },
);

it.each(['s>b1', null, { type: 'stop' }])('%j is neither played nor written in place of a parsed move', (move) => {
  expect(refusal(() => skipBo.play(stateOf({}), move))).toMatchObject(naming('bad-move', 'move'));
  expect(refusal(() => skipBo.formatMove(move))).toMatchObject(naming('bad-move', 'move'));
});

it.each([
  ['rules', 'no rules', { rules: undefined }],
  ['draw[0]', 'a hidden card', { draw: [null] }],
  ['aside[0]', 'a 13', { aside: [13] }],
  ['builds', 'no building piles', { builds: [] }],
  ['builds[0].value', 'a finished pile', pile([12], 12)],
  ['builds[0]', 'a gap in a pile', pile([3, 5], 5)],
  ['builds[0]', 'a value without cards', pile([], 5)],
  ['builds[0]', 'cards without a value', pile(['W'], 0)],
  ['players', 'one seat', { players: [player([1], [])] }],
  ['players', 'two winners', { players: [player([], []), player([], [])] }],
  ['players[0].hand', 'six cards in hand', mover([1], [1, 2, 3, 4, 5, 6])],
  ['position', 'thirteen 4s', { draw: Array(13).fill(4) }],
  ['position', 'nineteen wilds', { draw: Array(17).fill('W') }],
  ['turn', 'no such seat', { turn: 2 }],
  ['played', 'a negative count', { played: -1 }],
  ['passes', 'more passes than seats', { passes: 3 }],
])('a bad position names %s for %s', (field, _, changes) => {
  expect(refusal(() => stateOf(changes))).toMatchObject(naming('bad-position', field));
});
