import { describe, expect, it } from 'vitest';
import { naming, refusal } from '../test/refusal.ts';
import { beginMatch, nextRound, parseOption, recordOf, replay, takeMove } from './index.ts';
import { partnerOf, skipBo } from './skip-bo/index.ts';
import { skippity } from './skippity/index.ts';

const people = (count) => Array(count).fill({ kind: 'human' });
const player = (stock, hand = []) => ({ stock, hand, discards: [[], [], [], []] });
const empty = { cards: [], value: 0 };
const table = (players, more = {}) => ({
  rules: { opening: 'any', completed: 'restart', discard: 'optional' },
  draw: [],
  aside: [],
  builds: [{ cards: ['W'], value: 11 }, empty, empty, empty],
  players,
  turn: 0,
  played: 0,
  passes: 0,
  ...more,
});
const play = (position, text) => skipBo.play(skipBo.fromPosition(position), skipBo.parseMove(text));
const types = ({ events }) => events.map(({ type }) => type).join(' ');

it('a house rule that is off leaves no trace in options, events or positions', () => {
  expect(skipBo.resolveOptions({ partners: false })).toStrictEqual({
    players: 2,
    first: 0,
    stock: 30,
    rules: { opening: 'any', completed: 'reshuffle', discard: 'optional' },
  });
  expect(skippity.resolveOptions({ size: 10 })).toStrictEqual({ players: 2, first: 0 });
  const { state, events } = skipBo.setup({ players: 4, partners: false }, 'off');
  expect(JSON.stringify([skipBo.toPosition(state), events])).not.toMatch(/partner|stocks/);
});

it.each([
  [skipBo, { partners: true }, 'partners'],
  [skipBo, { players: 5, partners: true }, 'partners'],
  [skipBo, { players: 4, partners: 'yes' }, 'partners'],
  [skipBo, { stocks: [10] }, 'stocks'],
  [skipBo, { stocks: 10 }, 'stocks'],
  [skipBo, { stocks: [4, 10] }, 'stocks[0]'],
  [skipBo, { stocks: [10, 31] }, 'stocks[1]'],
  [skipBo, { players: 5, stocks: [30, 30, 30, 30, 18] }, 'stocks'],
  [skipBo, { completed: 'again' }, 'completed'],
  [skippity, { size: 9 }, 'size'],
  [skippity, { size: '8' }, 'size'],
])('refuses a wrong house rule by name: %#', (game, options, field) => {
  expect(refusal(() => game.setup(options, ''))).toMatchObject(naming('bad-option', field));
});

it('deals unequal stocks, up to the whole deck', () => {
  const stocks = [30, 30, 30, 30, 17];
  const { players, draw } = skipBo.toPosition(skipBo.setup({ players: 5, stock: 10, stocks }, '').state);
  expect([players.map(({ stock }) => stock.length), draw.length]).toEqual([stocks, 20]);
});

it('changes one point of a rule set', () => {
  const { rules } = skipBo.resolveOptions({ rules: 'classic', completed: 'restart' });
  expect(rules).toEqual({ opening: 'one', completed: 'restart', discard: 'required' });
});

describe('a restarted pile', () => {
  it('comes after the next stock card and before a new hand, and is not counted as played', () => {
    const step = play(table([player([5, 'W']), player([7])], { draw: [3, 4, 6] }), 's>b1');
    expect(types(step)).toBe('build complete shuffle reveal restart draw');
    expect(skipBo.toPosition(step.state)).toMatchObject({ played: 1, builds: { 0: { cards: { length: 1 } } } });
  });

  it('leaves the slot to a 1 that has just been turned up, or that a rival shows', () => {
    expect(types(play(table([player([1, 'W'], [2]), player([7])]), 's>b1'))).toBe('build complete shuffle reveal');
    expect(types(play(table([player([5], ['W', 2]), player([1])]), 'hW>b1'))).toBe('build complete shuffle');
  });

  it('does not follow the winning card', () => {
    expect(types(play(table([player(['W']), player([7])]), 's>b1'))).toBe('build complete shuffle over');
  });

  it('counts as turning something up even when a 12 keeps the slot empty, and shows no card', () => {
    const { events } = play(table([player([5], [12, 2]), player([7])]), 'h12>b2');
    expect(events.filter(skipBo.reveals)).toEqual([{ type: 'restart', pile: 1, card: null, value: 0 }]);
  });
});

describe('partners', () => {
  const pairs = (...stocks) =>
    table(
      stocks.map((stock) => player(stock, [3])),
      { partners: true },
    );

  it('sit opposite', () => {
    const { state } = skipBo.setup({ players: 6, partners: true }, '');
    expect([0, 1, 5].map((seat) => partnerOf(skipBo.view(state, null), seat))).toEqual([3, 4, 2]);
    expect(partnerOf(skipBo.view(skipBo.setup({ players: 4 }, '').state, 0), 0)).toBeNull();
  });

  it.each([
    [pairs([], [5], [5], [5]), 's>b2', 'empty-pile'],
    [pairs([5], [5], [5], [5]), 'h3>pd1', 'own-discards'],
    [table([player([5]), player([5])]), 'ps>b2', 'no-partner'],
    [pairs([], [], [], []), 'end', 'bad-position'],
    [pairs([5], [5], [5]), 'end', 'bad-position'],
  ])('say why a move or a position is refused: %#', (position, move, code) => {
    expect(refusal(() => play(position, move))?.code).toBe(code);
  });

  it('who start from a position stay partners, win the match together, and replay', () => {
    const choice = { seats: people(4), seed: '', position: pairs([], [5], [5], [5]) };
    const won = (target) => takeMove(skipBo, beginMatch(skipBo, { ...choice, target }), { seat: 0, text: 'ps>b2' });
    expect(replay(skipBo, recordOf(won(35))).standing.outcome).toEqual({ winners: [0, 2], scores: [35, 0, 35, 0] });
    expect(skipBo.toPosition(nextRound(skipBo, won(500), '').state).partners).toBe(true);
  });
});

it('a position without a house rule outranks options with it', () => {
  const position = skippity.toPosition(skippity.setup({}, '').state);
  const match = beginMatch(skippity, { seats: people(2), seed: '', options: { size: 8 }, position });
  expect(recordOf(match).options).toStrictEqual({ players: 2, first: 0 });
});

describe('the small board', () => {
  const { state } = skippity.setup({ size: 8 }, 'small');

  it('has twelve of each colour round an empty middle, and always the same deal from a seed', () => {
    const { board } = skippity.toPosition(state);
    expect([...'ROYGB'].map((colour) => board.join('').split(colour).length - 1)).toEqual([12, 12, 12, 12, 12]);
    expect(board).toMatchInlineSnapshot(`
      [
        "RBGBOORG",
        "YBRYRGRG",
        "OGBYBGBR",
        "BOY..RBG",
        "OOY..GYY",
        "GOGGYBYR",
        "RBOOBYYO",
        "RBROYORG",
      ]
    `);
  });

  it('names a square that it does not have', () => {
    const off = refusal(() => skippity.play(state, skippity.parseMove('g3-i3')));
    expect(off).toMatchObject({ code: 'off-board', params: { square: 'i3' } });
  });

  it('refuses a thirteenth skipper of a colour', () => {
    const position = { ...skippity.toPosition(state), captured: ['R', ''] };
    expect(refusal(() => skippity.fromPosition(position))?.message).toContain('more than 12 of R');
  });
});

it('a random start follows the seed, reaches every seat, and is recorded as that seat with the usual deal', () => {
  const begin = (seed, first) => beginMatch(skipBo, { seats: people(3), seed, options: { first } });
  const firsts = [...'abcdefghijkl'].map((seed) => recordOf(begin(seed, 'random')).options.first);
  expect(firsts.join('')).toMatchInlineSnapshot(`"220202121221"`);
  expect(new Set(firsts)).toEqual(new Set([0, 1, 2]));
  expect(begin('a', 'random')).toEqual(begin('a', firsts[0]));
});

it.each([
  ['stock', ' 15 ', 15],
  ['stock', 'many', 'many'],
  ['rules', 'Classic', 'classic'],
  ['stocks', '10, 25', [10, 25]],
  ['stocks', '10,x', [10, 'x']],
  ['partners', '', true],
  ['partners', '1', true],
  ['partners', 'No', false],
  ['partners', 'maybe', 'maybe'],
])('reads %s from the text "%s"', (name, text, value) => {
  expect(parseOption(skipBo.ownOptions[name], text)).toEqual(value);
});
