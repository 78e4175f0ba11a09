import { expect, it } from 'vitest';
import { naming, refusal } from '../../test/refusal.ts';
import { skippity, tally } from './index.ts';

const EMPTY_ROW = '..........';
const board = (...lowest) => [...Array(10 - lowest.length).fill(EMPTY_ROW), ...lowest];
const position = { board: board('.......RGB', EMPTY_ROW, 'RO.Y......'), captured: ['', ''], turn: 0, chain: null };
const play = (changes, text) =>
  skippity.play(skippity.fromPosition({ ...position, ...changes }), skippity.parseMove(text));

it('the deal fills the board with twenty of each colour, then lifts the middle four', () => {
  const { state, events } = skippity.setup({}, 'deal');
  expect(tally(events[0].board.join('')).counts).toEqual([20, 20, 20, 20, 20]);
  expect(events[1].squares.toSorted()).toEqual(['e5', 'e6', 'f5', 'f6']);
  expect(skippity.toPosition(state)).toMatchObject({ captured: ['', ''], turn: 0, chain: null });
});

it('a hop tells of its capture, the set that it completes and the chain that it opens', () => {
  expect(play({ captured: ['RYGB', ''] }, 'a1-c1').events).toEqual([
    { type: 'hop', seat: 0, from: 'a1', to: 'c1', colour: 'R' },
    { type: 'capture', seat: 0, square: 'b1', colour: 'O' },
    { type: 'set', seat: 0, sets: 1 },
    { type: 'chain', square: 'c1' },
  ]);
});

it('a spare skipper completes no set', () => {
  expect(play({ captured: ['ROYGB', ''] }, 'a1-c1').events.map(({ type }) => type)).not.toContain('set');
});

it.each([
  ['sets', ['RYGB', 'RRRRRRRR'], [0]],
  ['skippers', ['', 'RR'], [1]],
  ['shared', ['', 'R'], [0, 1]],
])('the last event gives the reason %s', (reason, captured, winners) => {
  const { events } = play({ board: board('RO........'), captured }, 'a1-c1');
  expect(events.at(-1)).toMatchObject({ type: 'over', reason, winners });
});

it.each([
  ['end', 'must-hop', {}, {}],
  ['c1-e1', 'no-skipper', { square: 'c1' }, {}],
  ['a1-c3', 'not-a-hop', {}, {}],
  ['i3-a2', 'not-a-hop', {}, {}],
  ['a1-a3', 'nothing-to-hop', {}, {}],
  ['h3-j3', 'landing-taken', {}, {}],
  ['i3-g3', 'chain-goes-on', { square: 'a1' }, { chain: 'a1' }],
  ['end', 'game-over', {}, { board: board() }],
])('%s is refused as %s', (text, code, params, changes) => {
  expect(refusal(() => play(changes, text))).toEqual({ code, params, message: expect.any(String) });
});

it.each([
  ['options', null],
  ['players', { players: 1 }],
  ['players', { players: 5 }],
  ['players', { players: '2' }],
  ['first', { first: 2 }],
  ['first', { first: 0.5 }],
  ['stock', { stock: 10 }],
])('bad options name %s: %j', (field, options) => {
  expect(refusal(() => skippity.setup(options, ''))).toMatchObject(naming('bad-option', field));
});

it.each(['', 'e3', 'e3e5', 'e3-e5-e7', 'k1-i1', 'a0-a2', 'a9-a11', 'a8-a1 0', 7, null])('%j is not a move', (text) => {
  expect(refusal(() => skippity.parseMove(text))).toMatchObject(naming('bad-move', 'move'));
});

it.each(['a1-c1', null, { type: 'end' }])('%j is neither played nor written in place of a parsed move', (move) => {
  const state = skippity.fromPosition(position);
  expect(refusal(() => skippity.play(state, move))).toMatchObject(naming('bad-move', 'move'));
  expect(refusal(() => skippity.formatMove(move))).toMatchObject(naming('bad-move', 'move'));
});

it.each([
  ['board', 'nine rows', { board: board().slice(1) }],
  ['board[9]', 'a short row', { board: board('RO') }],
  ['board[9]', 'an unknown colour', { board: board('X.........') }],
  ['board', '21 of a colour', { captured: ['R'.repeat(19), ''] }],
  ['board', '100 skippers', { board: Array(10).fill('ROYGBROYGB') }],
  ['captured', 'one seat', { captured: [''] }],
  ['captured[1]', 'colours out of order', { captured: ['', 'BR'] }],
  ['turn', 'no such seat', { turn: 2 }],
  ['chain', 'no such square', { chain: 'z9' }],
  ['chain', 'an empty square', { chain: 'c1' }],
  ['chain', 'a skipper that cannot hop', { chain: 'd1' }],
])('a bad position names %s for %s', (field, _, changes) => {
  const reason = refusal(() => skippity.fromPosition({ ...position, ...changes }));
  expect(reason).toMatchObject(naming('bad-position', field));
});
